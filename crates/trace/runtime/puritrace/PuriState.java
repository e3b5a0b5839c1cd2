package puritrace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The hooks that record a program's data. Those that return a number do so to fit into expressions.
 *
 * <p>Each assignment to a variable is logged as it happens. An object is compared with its shadow copy after the
 * program has stored into it or handed it to the library: {@code a[i] = v} runs as
 * {@code keep(hold(7, a)[i] = v, release(7))}. While it is held it is not looked at, so a half-done sort never shows.
 */
public final class PuriState {
    private static final PuriObjects OBJECTS = new PuriObjects();
    /** The open calls by depth. The first holds the fields, and whatever runs outside any call. */
    private static final List<Frame> FRAMES = new ArrayList<>();
    private static final List<Hold> HOLDS = new ArrayList<>();
    private static Frame frame = new Frame();

    private static final class Frame {
        /** Only the variables that hold objects. */
        final Map<Integer, Object> variables = new HashMap<>();
        int statement = PuriTrace.NOWHERE;
    }

    private static final class Hold {
        final int site;
        final Object object;
        final int depth = FRAMES.size() - 1;

        Hold(int site, Object object) {
            this.site = site;
            this.object = object;
        }
    }

    static {
        FRAMES.add(frame);
        PuriTrace.watcher = new PuriTrace.Watcher() {
            @Override
            void beforeLine(int statement) {
                logChanges();
                frame.statement = statement;
            }

            @Override
            void beforeCall(int depth) {
                logChanges();
                frame = new Frame();
                FRAMES.add(frame);
            }

            @Override
            void beforeUnwinding(int depth, boolean isThrown) {
                if (isThrown) {
                    PuriTrace.returnedTo = PuriTrace.NOWHERE;
                    while (!HOLDS.isEmpty() && HOLDS.get(HOLDS.size() - 1).depth >= depth) {
                        releaseLast();
                    }
                }
                if (depth == 0) {
                    OBJECTS.doubtAll();
                }
                logChanges();
                while (FRAMES.size() > depth + 1) {
                    FRAMES.remove(FRAMES.size() - 1);
                }
                frame = FRAMES.get(FRAMES.size() - 1);
            }

            @Override
            void beforeExit() {
                OBJECTS.doubtAll();
                logChanges();
            }
        };
    }

    private PuriState() {}

    private static void logChanges() {
        OBJECTS.logChanges();
        if (OBJECTS.isSweepDue()) {
            List<Object> roots = new ArrayList<>();
            for (Frame open : FRAMES) {
                roots.addAll(open.variables.values());
            }
            List<Object> held = new ArrayList<>();
            for (Hold hold : HOLDS) {
                held.add(hold.object);
            }
            OBJECTS.sweep(roots, held, FRAMES.size());
        }
    }

    /** Calling this runs the static initialiser. */
    public static void load() {}

    public static int set(int variable, Object value) {
        return assign(frame, variable, value);
    }

    public static int setField(int variable, Object value) {
        return assign(FRAMES.get(0), variable, value);
    }

    private static int assign(Frame owner, int variable, Object value) {
        if (OBJECTS.introduce(value, 0)) {
            owner.variables.put(variable, value);
        } else if (value == null) {
            owner.variables.remove(variable);
        }
        OBJECTS.write(value, PuriTrace.begin('S', variable).append('\t'));
        PuriTrace.end();
        OBJECTS.logChanges();
        return 0;
    }

    public static int declare(int variable) {
        PuriTrace.begin('S', variable).append("\t?\"\"");
        PuriTrace.end();
        return 0;
    }

    public static <T> T hold(int site, T object) {
        HOLDS.add(new Hold(site, object));
        return object;
    }

    public static int release(int site) {
        while (!HOLDS.isEmpty()) {
            if (releaseLast() == site) {
                return 0;
            }
        }
        // An exception that a callback caught has ended the hold too soon.
        OBJECTS.doubtAll();
        return 0;
    }

    private static int releaseLast() {
        Hold hold = HOLDS.remove(HOLDS.size() - 1);
        OBJECTS.doubt(hold.object);
        return hold.site;
    }

    public static int changed(Object object) {
        OBJECTS.doubt(object);
        return 0;
    }

    /** For an object that will have changed by the next step, where no hook can follow the change. */
    public static <T> T changing(T object) {
        OBJECTS.doubt(object);
        return object;
    }

    /** A loop's header is reached again. */
    public static boolean turn(int statement) {
        logChanges();
        frame.statement = statement;
        PuriTrace.begin('T', statement);
        PuriTrace.end();
        return true;
    }

    /** A constructor or a lambda starts. Gives the statement that it interrupts. */
    public static int interrupt() {
        logChanges();
        return frame.statement;
    }

    public static void returnTo(int statement) {
        logChanges();
        frame.statement = statement;
        PuriTrace.returnedTo = statement;
    }

    /** The value of a spare array that is declared only to run a hook between two declarators. */
    public static <T> T nothing(int hook) {
        return null;
    }

    // One for each primitive type, so that overloads and `==` around a hook see what they saw before.
    public static <T> T keep(T value, int hook) { return value; }
    public static boolean keep(boolean value, int hook) { return value; }
    public static byte keep(byte value, int hook) { return value; }
    public static char keep(char value, int hook) { return value; }
    public static short keep(short value, int hook) { return value; }
    public static int keep(int value, int hook) { return value; }
    public static long keep(long value, int hook) { return value; }
    public static float keep(float value, int hook) { return value; }
    public static double keep(double value, int hook) { return value; }
}
