package puritrace;

import java.io.Closeable;
import java.io.StreamTokenizer;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** What the values of one class are to the log: scalars, objects of some shape, or opaque. */
final class PuriKind {
    static final int MOST_CHARACTERS = 10_000;
    /** A number with more has over {@link #MOST_CHARACTERS} digits. */
    private static final int MOST_BITS = 33_220;
    private static final List<Class<?>> SCALARS = Arrays.<Class<?>>asList(
            Void.class, Boolean.class, Character.class, Byte.class, Short.class, Integer.class, Long.class,
            Float.class, Double.class, String.class, BigInteger.class, BigDecimal.class);
    private static final Map<Class<?>, PuriKind> KNOWN = new HashMap<>();

    final boolean isScalar;
    final boolean isPrimitiveArray;
    /** Whether changing it may change another object, as with an iterator or the keys of a map. */
    final boolean isView;
    /** As an {@code N} record names it, or null. */
    final String shape;
    /** Only a record has one. */
    final String typeName;
    /** Those of a record that is read by reflection, or null. */
    final List<Field> fields;
    /** How many items make one entry. */
    final int stride;

    private PuriKind(Class<?> type, Object sample) {
        isScalar = SCALARS.contains(type) || sample instanceof Enum;
        isPrimitiveArray = type.isArray() && type.getComponentType().isPrimitive();
        isView = type.getClassLoader() == null
                && type.getName().contains("$")
                && (sample instanceof Collection || sample instanceof Map
                        || sample instanceof Map.Entry || sample instanceof Iterator);
        String libraryShape = type.isArray() ? "list" : PuriTrace.hasLibraryMethods(type) ? shapeOf(sample) : null;
        fields = isScalar || libraryShape != null ? null : fieldsOf(type);
        shape = fields != null ? "record" : libraryShape;
        boolean isRecord = "record".equals(shape);
        typeName = !isRecord ? null : fields == null && sample instanceof Map.Entry ? "Entry" : nameOf(type);
        stride = isRecord || "map".equals(shape) ? 2 : 1;
    }

    static PuriKind of(Object value) {
        Class<?> type = value == null ? Void.class : value.getClass();
        PuriKind kind = KNOWN.get(type);
        if (kind == null) {
            kind = new PuriKind(type, value);
            KNOWN.put(type, kind);
        }
        return kind;
    }

    boolean isObject() {
        return shape != null;
    }

    boolean isQueue() {
        return "queue".equals(shape);
    }

    private static String shapeOf(Object value) {
        if (value instanceof PriorityQueue) return "heap";
        if (value instanceof Queue) return "queue";
        if (value instanceof Stack) return "stack";
        if (value instanceof Set || value instanceof BitSet) return "set";
        if (value instanceof Collection) return "list";
        if (value instanceof Map) return "map";
        if (value instanceof StringBuilder || value instanceof StringBuffer) return "text";
        if (value instanceof Map.Entry || value instanceof AtomicInteger || value instanceof AtomicLong) return "record";
        return null;
    }

    /** Null for what holds no data of the algorithm's: a lambda, a home-made reader, most of the library. */
    private static List<Field> fieldsOf(Class<?> type) {
        if (type.isSynthetic()) {
            return null;
        }
        List<Field> declared = new ArrayList<>();
        for (Class<?> level = type; level != null; level = level.getSuperclass()) {
            if (level.getClassLoader() != null || level.getName().startsWith("java.awt.")) {
                declared.addAll(0, Arrays.asList(level.getDeclaredFields()));
            }
        }
        List<Field> fields = new ArrayList<>();
        for (Field field : declared) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) {
                continue;
            }
            if (Closeable.class.isAssignableFrom(field.getType()) || field.getType() == StreamTokenizer.class) {
                return null;
            }
            if (PuriTrace.opens(field)) {
                fields.add(field);
            }
        }
        return fields.isEmpty() ? null : fields;
    }

    private static String nameOf(Class<?> type) {
        return type.isAnonymousClass() ? nameOf(type.getSuperclass()) : type.getSimpleName();
    }

    /** Writes anything but an object. */
    void writeScalar(Object value, StringBuilder record) {
        if (!isScalar || value instanceof BigInteger && ((BigInteger) value).bitLength() > MOST_BITS) {
            quote(value.getClass().isSynthetic() ? "lambda" : nameOf(value.getClass()), record.append('?'));
        } else if (value instanceof Enum) {
            quote(((Enum<?>) value).name(), record);
        } else if (value instanceof String || value instanceof Character) {
            quote(value.toString(), record);
        } else {
            record.append(value);
        }
    }

    private static void quote(String text, StringBuilder record) {
        record.append('"');
        int end = Math.min(text.length(), MOST_CHARACTERS);
        for (int index = 0; index < end; index++) {
            char character = text.charAt(index);
            int escape = "\n\r\t\\\"".indexOf(character);
            if (escape >= 0) {
                record.append('\\').append("nrt\\\"".charAt(escape));
            } else if (character < ' ') {
                record.append(character < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(character));
            } else {
                record.append(character);
            }
        }
        record.append(end < text.length() ? "\u2026\"" : "\"");
    }
}
