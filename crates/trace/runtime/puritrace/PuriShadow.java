package puritrace;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;

/** An object as the log last had it, and the reading of what it holds now. */
final class PuriShadow {
    private static final int MOST_ITEMS = 10_000;
    private static final int MOST_OBJECTS = 1_000;
    private static final int MOST_CELLS = 20_000;
    private static final int GRID_SIDE = 128;
    private static final int CUBE_SIDE = 32;
    private static final long[] BITS_READ = new long[MOST_ITEMS];

    final Object object;
    final int id;
    final PuriKind kind;
    Object[] items = {};
    /** In place of {@link #items}, for an array of primitives. */
    long[] bits;
    /** How many items it has, recorded or not. */
    int length;
    int leftOut;
    /** How much of each of its rows is recorded, or 0 where each row decides. */
    int rowLimit;
    private final int givenLimit;

    PuriShadow(Object object, int id, PuriKind kind, int givenLimit) {
        this.object = object;
        this.id = id;
        this.kind = kind;
        this.givenLimit = givenLimit;
    }

    /** The result is overwritten by the next call. */
    long[] readBits() {
        if (bits == null) {
            length = Array.getLength(object);
            bits = new long[Math.min(length, givenLimit > 0 ? givenLimit : MOST_ITEMS)];
        }
        long[] read = BITS_READ;
        int count = bits.length;
        if (object instanceof int[]) {
            for (int index = 0; index < count; index++) read[index] = ((int[]) object)[index];
        } else if (object instanceof long[]) {
            System.arraycopy(object, 0, read, 0, count);
        } else if (object instanceof boolean[]) {
            for (int index = 0; index < count; index++) read[index] = ((boolean[]) object)[index] ? 1 : 0;
        } else if (object instanceof char[]) {
            for (int index = 0; index < count; index++) read[index] = ((char[]) object)[index];
        } else if (object instanceof byte[]) {
            for (int index = 0; index < count; index++) read[index] = ((byte[]) object)[index];
        } else {
            // A double holds any short or float exactly.
            for (int index = 0; index < count; index++) {
                read[index] = Double.doubleToLongBits(Array.getDouble(object, index));
            }
        }
        return read;
    }

    Object[] readItems() throws IllegalAccessException {
        if (object instanceof Object[]) {
            Object[] array = (Object[]) object;
            length = array.length;
            // A table that counts from 1 has nothing at 0.
            Object sample = length == 0 ? null : array[array[0] == null && length > 1 ? 1 : 0];
            return Arrays.copyOf(array, countToRecord(sample), Object[].class);
        }
        if (kind.fields != null) {
            Object[] read = new Object[2 * kind.fields.size()];
            length = 0;
            for (Field field : kind.fields) {
                read[length++] = field.getName();
                read[length++] = field.get(object);
            }
            return read;
        }
        if (object instanceof Collection) {
            return readCollection((Collection<?>) object);
        }
        if (object instanceof Map) {
            return readMap((Map<?, ?>) object);
        }
        if (object instanceof BitSet) {
            length = ((BitSet) object).cardinality();
            return PuriTrace.members((BitSet) object, MOST_ITEMS).toArray();
        }
        if (object instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) object;
            return whole("key", entry.getKey(), "value", entry.getValue());
        }
        if (object instanceof Number) {
            return whole("value", ((Number) object).longValue());
        }
        CharSequence text = (CharSequence) object;
        return whole(text.subSequence(0, Math.min(text.length(), PuriKind.MOST_CHARACTERS + 1)).toString());
    }

    private Object[] whole(Object... read) {
        length = read.length;
        return read;
    }

    private Object[] readCollection(Collection<?> collection) {
        Object sample = collection.isEmpty() ? null : collection.iterator().next();
        length = collection.size();
        int count = countToRecord(sample);
        if (count == length) {
            return collection.toArray();
        }
        Object[] read = new Object[count];
        Iterator<?> rest = collection.iterator();
        for (int index = 0; index < count; index++) {
            read[index] = rest.next();
        }
        return read;
    }

    private Object[] readMap(Map<?, ?> map) {
        Object sample = map.isEmpty() ? null : map.values().iterator().next();
        length = 2 * map.size();
        Object[] read = new Object[countToRecord(sample)];
        Iterator<? extends Map.Entry<?, ?>> rest = map.entrySet().iterator();
        for (int index = 0; index < read.length; index += 2) {
            Map.Entry<?, ?> entry = rest.next();
            read[index] = entry.getKey();
            read[index + 1] = entry.getValue();
        }
        return read;
    }

    /** Judges the size of the whole by one of its items. */
    private int countToRecord(Object sample) {
        rowLimit = givenLimit;
        if (givenLimit > 0) {
            return Math.min(length, givenLimit);
        }
        int rank = 1;
        double cells = length;
        for (Object row = sample; row != null && row.getClass().isArray() && rank < 8; rank++) {
            cells *= Array.getLength(row);
            row = row instanceof Object[] && ((Object[]) row).length > 0 ? ((Object[]) row)[0] : null;
        }
        if (rank > 1 && cells > MOST_CELLS) {
            rowLimit = rank == 2 ? GRID_SIDE : CUBE_SIDE;
            return Math.min(length, rowLimit);
        }
        return Math.min(length, rank == 1 && PuriKind.of(sample).isObject() ? MOST_OBJECTS : MOST_ITEMS);
    }
}
