package puritrace;

import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Writes the log of a traced Java program. The format is described in src/log.rs.
 *
 * <p>The runtime has a package of its own, so that the program's classes may have any names. It keeps to Java 8.
 */
public final class PuriTrace {
    /** Hears of each step before it is logged. This one ignores them; {@link PuriState} puts its own in place. */
    static class Watcher {
        void beforeLine(int statement) {}

        void beforeCall(int depth) {}

        /** Calls end until {@code depth} are open, by a return or by an exception. */
        void beforeUnwinding(int depth, boolean isThrown) {}

        void beforeExit() {}
    }

    static final int NOWHERE = -1;
    static Watcher watcher = new Watcher();
    /** The statement to which a callback has returned. It is logged only if the run goes on from there. */
    static int returnedTo = NOWHERE;

    private static final int ITEMS = 8;
    private static final int CHARACTERS = 40;
    private static final int UNBUFFERED_BYTES = 16384;
    private static final long LIMIT = Long.parseLong(System.getenv("PURI_SIDE_FILE_BYTES"));
    private static final StringBuilder RECORDS = new StringBuilder();
    private static final OutputStream LOG;
    private static long written;
    private static long printed;
    private static int depth;

    // Anonymous classes and no `+` on strings: lambdas and concatenation are slow to start.
    static {
        // It flushes nothing itself, so that output which a plain run loses is lost here too.
        OutputStream counting = new FilterOutputStream(System.out) {
            @Override
            public void write(int value) throws IOException {
                out.write(value);
                count(1);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                out.write(bytes, start, length);
                count(length);
            }
        };
        try {
            LOG = new FileOutputStream("puri-trace.log");
            System.setOut(new PrintStream(counting, false, "UTF-8"));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                watcher.beforeExit();
                RECORDS.append('\n');
                flush();
            }
        });
    }

    private PuriTrace() {}

    private static void count(int bytes) {
        printed += bytes;
        begin('O', printed);
        end();
    }

    private static synchronized void flush() {
        byte[] data = RECORDS.toString().getBytes(StandardCharsets.UTF_8);
        try {
            LOG.write(data, 0, (int) Math.min(data.length, LIMIT - written));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        RECORDS.setLength(0);
        written += data.length;
        if (written >= LIMIT) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Records start with their line break, since a stack overflow can cut one short. */
    static StringBuilder begin(char kind, long number) {
        if (returnedTo != NOWHERE) {
            RECORDS.append("\nT").append(returnedTo);
            returnedTo = NOWHERE;
        }
        return RECORDS.append('\n').append(kind).append(number);
    }

    /** Ends the program, as when the log is full. */
    static void giveUp() {
        begin('X', 0).append('\n');
        flush();
        Runtime.getRuntime().halt(0);
    }

    static void end() {
        if (written < UNBUFFERED_BYTES || RECORDS.length() > 16384) {
            flush();
        }
    }

    /** A short picture of a value, made without running any of the program's code. */
    private static void show(Object value, int levels) {
        boolean isOwn = value != null && value.getClass().getClassLoader() != null;
        if (value instanceof Enum) {
            RECORDS.append(((Enum<?>) value).name());
        } else if (value instanceof BigInteger && ((BigInteger) value).bitLength() >= 400) {
            RECORDS.append('\u2026');
        } else if (value == null || !isOwn && (value instanceof Number || value instanceof Boolean)) {
            RECORDS.append(value);
        } else if (value instanceof Character) {
            quote('\'', value.toString());
        } else if (!isOwn && value instanceof CharSequence) {
            quote('"', (CharSequence) value);
        } else if (levels == 0) {
            RECORDS.append('\u2026');
        } else if (value.getClass().isArray()) {
            List<Object> items = new ArrayList<>();
            while (items.size() < Math.min(Array.getLength(value), ITEMS + 1)) {
                items.add(Array.get(value, items.size()));
            }
            show(items, levels);
        } else if (value instanceof Collection && hasLibraryMethods(value.getClass())) {
            showItems((Collection<?>) value, levels);
        } else if (value instanceof Map && hasLibraryMethods(value.getClass())) {
            showEntries((Map<?, ?>) value, levels);
        } else if (!isOwn && value instanceof Map.Entry) {
            showEntry((Map.Entry<?, ?>) value, levels);
        } else if (!isOwn && value instanceof BitSet) {
            show(members((BitSet) value, ITEMS + 1), levels);
        } else {
            showFields(value, isOwn ? value.getClass().getDeclaredFields() : value.getClass().getFields(), levels);
        }
    }

    private static void showItems(Collection<?> items, int levels) {
        int count = 0;
        RECORDS.append('[');
        for (Object item : items) {
            RECORDS.append(count == 0 ? "" : ", ");
            if (count++ == ITEMS) {
                RECORDS.append('\u2026');
                break;
            }
            show(item, levels - 1);
        }
        RECORDS.append(']');
    }

    private static void showEntries(Map<?, ?> map, int levels) {
        int count = 0;
        RECORDS.append('{');
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            RECORDS.append(count == 0 ? "" : ", ");
            if (count++ == ITEMS) {
                RECORDS.append('\u2026');
                break;
            }
            showEntry(entry, levels);
        }
        RECORDS.append('}');
    }

    private static void showEntry(Map.Entry<?, ?> entry, int levels) {
        show(entry.getKey(), levels - 1);
        RECORDS.append('=');
        show(entry.getValue(), levels - 1);
    }

    static List<Object> members(BitSet bits, int most) {
        List<Object> members = new ArrayList<>();
        for (int bit = bits.nextSetBit(0); bit >= 0 && members.size() < most; bit = bits.nextSetBit(bit + 1)) {
            members.add(bit);
        }
        return members;
    }

    /** Whether the program overrides nothing, as in a library class or in {@code new HashMap<>() {{ put(1, 2); }}}. */
    static boolean hasLibraryMethods(Class<?> type) {
        Class<?> own = type;
        while (own.getClassLoader() != null && own.getDeclaredMethods().length == 0) {
            own = own.getSuperclass();
        }
        return own.getClassLoader() == null && own != Object.class;
    }

    private static void showFields(Object value, Field[] fields, int levels) {
        int count = 0;
        for (Field field : fields) {
            boolean isData = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
            if (isData && count < ITEMS && opens(field)) {
                RECORDS.append(count++ == 0 ? "{" : ", ").append(field.getName()).append('=');
                try {
                    show(field.get(value), levels - 1);
                } catch (IllegalAccessException hidden) {
                    RECORDS.append('\u2026');
                }
            }
        }
        RECORDS.append(count == 0 ? '\u2026' : '}');
    }

    /** Java 8 has no {@code trySetAccessible}. */
    static boolean opens(Field field) {
        try {
            field.setAccessible(true);
            return true;
        } catch (RuntimeException closed) {
            return false;
        }
    }

    private static void quote(char mark, CharSequence text) {
        RECORDS.append(mark);
        for (int index = 0; index < Math.min(text.length(), CHARACTERS); index++) {
            int escape = "\n\r\t\\".indexOf(text.charAt(index));
            if (escape < 0) {
                RECORDS.append(text.charAt(index));
            } else {
                RECORDS.append('\\').append("nrt\\".charAt(escape));
            }
        }
        RECORDS.append(text.length() > CHARACTERS ? "\u2026" : "").append(mark);
    }

    /** Calling this runs the static initialiser. */
    public static void load() {}

    public static void line(int number) {
        watcher.beforeLine(number);
        begin('L', number);
        end();
    }

    public static int enter(int function, Object... arguments) {
        watcher.beforeCall(depth + 1);
        begin('C', function);
        for (Object argument : arguments) {
            RECORDS.append('\t');
            show(argument, 2);
        }
        end();
        return ++depth;
    }

    public static void leave(int from) {
        watcher.beforeUnwinding(from - 1, false);
        begin('R', from);
        depth = from - 1;
        end();
    }

    public static <T> T leave(int from, T result) {
        watcher.beforeUnwinding(from - 1, false);
        depth = from - 1;
        return log('R', from, result);
    }

    public static void resume(int at) {
        watcher.beforeUnwinding(at, true);
        begin('U', at);
        depth = at;
        end();
    }

    private static <T> T log(char kind, int number, T value) {
        begin(kind, number).append('\t');
        show(value, 2);
        end();
        return value;
    }

    // One for each primitive type, so that overloads and `==` around a hook see what they saw before.
    // `Integer` has its own because a generic method in a branch of `?:` changes the type of the whole.
    public static <T> T value(int operand, T seen) { return log('V', operand, seen); }
    public static Integer value(int operand, Integer seen) { return log('V', operand, seen); }
    public static boolean value(int operand, boolean seen) { return log('V', operand, seen); }
    public static byte value(int operand, byte seen) { return log('V', operand, seen); }
    public static char value(int operand, char seen) { return log('V', operand, seen); }
    public static short value(int operand, short seen) { return log('V', operand, seen); }
    public static int value(int operand, int seen) { return log('V', operand, seen); }
    public static long value(int operand, long seen) { return log('V', operand, seen); }
    public static float value(int operand, float seen) { return log('V', operand, seen); }
    public static double value(int operand, double seen) { return log('V', operand, seen); }
}
