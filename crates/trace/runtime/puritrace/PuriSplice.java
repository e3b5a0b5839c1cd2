package puritrace;

import java.util.ArrayList;
import java.util.List;

/** At {@code at}, {@code removed} items give way to the {@code added} ones that the new copy has there. */
final class PuriSplice {
    final int at;
    final int removed;
    final int added;

    private PuriSplice(int at, int removed, int added) {
        this.at = at;
        this.removed = removed;
        this.added = added;
    }

    /** Splices that turn one copy into the other when they are made in order. */
    static List<PuriSplice> between(Object[] before, Object[] after, PuriKind kind) {
        List<PuriSplice> splices = new ArrayList<>();
        int stride = kind.stride;
        int shorter = Math.min(before.length, after.length);
        int growth = after.length - before.length;
        int prefix = matching(before, 0, after, shorter) / stride * stride;
        if (prefix == shorter && growth == 0) {
            return splices;
        }
        int suffix = 0;
        while (suffix < shorter && same(before[before.length - 1 - suffix], after[after.length - 1 - suffix])) {
            suffix++;
        }
        // Among equal items the change could be anywhere. An end is likeliest, and a queue shrinks at its front.
        if (suffix == shorter && (prefix < shorter || kind.isQueue() && growth < 0)) {
            prefix = 0;
        }
        suffix = Math.min(suffix / stride * stride, shorter - prefix);
        int replaced = shorter - prefix - suffix;
        int kept = before.length - 1;
        if (replaced > 0 && kind.isQueue() && growth >= 0 && kept > 0 && matching(before, 1, after, kept) == kept) {
            splices.add(new PuriSplice(0, 1, 0));
            splices.add(new PuriSplice(kept, 0, after.length - kept));
            return splices;
        }
        int stored = replaced == 0 ? 0 : addStores(before, after, prefix, stride, splices);
        if (growth != 0 && stored >= replaced) {
            splices.clear();
            splices.add(new PuriSplice(prefix, before.length - prefix - suffix, after.length - prefix - suffix));
        } else if (growth != 0) {
            splices.add(new PuriSplice(shorter, before.length - shorter, after.length - shorter));
        }
        return splices;
    }

    /** Adds a splice for each run of places at which the copies differ, and counts those places. */
    private static int addStores(Object[] before, Object[] after, int from, int stride, List<PuriSplice> splices) {
        int shorter = Math.min(before.length, after.length);
        int stored = 0;
        for (int start = from; start < shorter; start += stride) {
            int end = start;
            while (end < shorter
                    && !(same(before[end], after[end]) && same(before[end + stride - 1], after[end + stride - 1]))) {
                end += stride;
            }
            if (end > start) {
                splices.add(new PuriSplice(start, end - start, end - start));
                stored += end - start;
                start = end;
            }
        }
        return stored;
    }

    private static int matching(Object[] before, int from, Object[] after, int most) {
        int count = 0;
        while (count < most && same(before[from + count], after[count])) {
            count++;
        }
        return count;
    }

    private static boolean same(Object first, Object second) {
        return first == second || first != null && PuriKind.of(first).isScalar && first.equals(second);
    }
}
