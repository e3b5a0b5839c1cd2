package puritrace;

import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The objects that the log knows, each with its shadow copy.
 *
 * <p>The hooks say which objects to compare. A sweep compares all that the variables reach, to catch what changed
 * through a view, and forgets the rest. Small data is swept at every step, and larger data ever more rarely.
 */
final class PuriObjects {
    /** Work is counted in comparisons of two primitives. */
    private static final int SMALL_SWEEP = 2048;
    private static final int WORK_AN_ITEM = 8;
    private static final int WORK_AN_OBJECT = 64;
    private static final long MOST_WORK = 4_000_000_000L;

    private final ArrayDeque<PuriShadow> doubted = new ArrayDeque<>();
    private Map<Object, PuriShadow> shadows = new IdentityHashMap<>();
    private int lastId;
    private long work;
    private long stepsToSweep;
    private boolean isReading;

    /** Logs an object that is new to the log. Tells whether the value is an object at all. */
    boolean introduce(Object value, int limit) {
        PuriKind kind = PuriKind.of(value);
        if (!kind.isObject()) {
            return false;
        }
        if (!shadows.containsKey(value)) {
            PuriShadow shadow = new PuriShadow(value, ++lastId, kind, limit);
            shadows.put(value, shadow);
            StringBuilder record = PuriTrace.begin('N', shadow.id).append('\t').append(kind.shape);
            if (kind.typeName != null) {
                record.append('\t').append(kind.typeName);
            }
            doubted.add(shadow);
        }
        return true;
    }

    void write(Object value, StringBuilder record) {
        PuriKind kind = PuriKind.of(value);
        if (kind.isObject()) {
            record.append('@').append(shadows.get(value).id);
        } else {
            kind.writeScalar(value, record);
        }
    }

    void doubt(Object object) {
        PuriShadow shadow = shadows.get(object);
        if (shadow != null && doubted.peekLast() != shadow) {
            doubted.add(shadow);
        }
        if (PuriKind.of(object).isView) {
            doubtAll();
        }
    }

    void doubtAll() {
        stepsToSweep = 0;
    }

    void logChanges() {
        if (isReading) {
            // A part of a sorted set is read with the program's comparator, which must not run on our account.
            throw new IllegalStateException();
        }
        while (!doubted.isEmpty()) {
            compare(doubted.poll());
        }
        if (work > MOST_WORK) {
            PuriTrace.giveUp();
        }
    }

    boolean isSweepDue() {
        return --stepsToSweep < 0;
    }

    void sweep(List<Object> roots, List<Object> held, int frames) {
        long workBefore = work;
        work += (long) WORK_AN_OBJECT * (frames + held.size());
        Map<Object, Object> skipped = new IdentityHashMap<>();
        for (Object object : held) {
            skipped.put(object, object);
        }
        Map<Object, PuriShadow> reached = new IdentityHashMap<>();
        while (!roots.isEmpty()) {
            Object object = roots.remove(roots.size() - 1);
            PuriShadow shadow = shadows.get(object);
            if (shadow == null || reached.put(object, shadow) != null) {
                continue;
            }
            if (!skipped.containsKey(object)) {
                compare(shadow);
            }
            for (Object item : shadow.items) {
                if (PuriKind.of(item).isObject()) {
                    roots.add(item);
                }
            }
        }
        logChanges();
        shadows = reached;
        long size = (work - workBefore) / SMALL_SWEEP;
        stepsToSweep = size * Math.min(size, 16);
    }

    private void compare(PuriShadow shadow) {
        work += WORK_AN_OBJECT;
        int recorded = shadow.kind.isPrimitiveArray ? comparePrimitives(shadow) : compareItems(shadow);
        if (shadow.length - recorded != shadow.leftOut) {
            shadow.leftOut = shadow.length - recorded;
            PuriTrace.begin('W', shadow.id).append('\t').append(shadow.length);
        }
        PuriTrace.end();
    }

    /** Gives the number of items that are recorded. */
    private int comparePrimitives(PuriShadow shadow) {
        boolean isNew = shadow.bits == null;
        long[] bits = shadow.readBits();
        int count = shadow.bits.length;
        work += count;
        for (int start = 0; start < count; start++) {
            int end = start;
            while (end < count && (isNew || bits[end] != shadow.bits[end])) {
                end++;
            }
            if (end > start) {
                StringBuilder record = beginSplice(shadow, start, isNew ? 0 : end - start);
                for (; start < end; start++) {
                    shadow.bits[start] = bits[start];
                    write(Array.get(shadow.object, start), record.append('\t'));
                }
            }
        }
        return count;
    }

    private int compareItems(PuriShadow shadow) {
        Object[] items = shadow.items;
        isReading = true;
        try {
            items = shadow.readItems();
        } catch (IllegalAccessException | RuntimeException unreadable) {
            // Such as a sublist whose list has changed. It stays as it was last seen.
        } finally {
            isReading = false;
        }
        work += (long) WORK_AN_ITEM * items.length;
        for (PuriSplice splice : PuriSplice.between(shadow.items, items, shadow.kind)) {
            for (int index = splice.at; index < splice.at + splice.added; index++) {
                introduce(items[index], shadow.rowLimit);
            }
            StringBuilder record = beginSplice(shadow, splice.at, splice.removed);
            for (int index = splice.at; index < splice.at + splice.added; index++) {
                write(items[index], record.append('\t'));
            }
        }
        shadow.items = items;
        return items.length;
    }

    private static StringBuilder beginSplice(PuriShadow shadow, int at, int removed) {
        return PuriTrace.begin('P', shadow.id).append('\t').append(at).append('\t').append(removed);
    }
}
