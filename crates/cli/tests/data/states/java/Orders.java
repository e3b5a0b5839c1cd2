import java.util.*;

public class Orders {
    static int depth = -1;
    static List<int[]> found = new ArrayList<>();

    static void arrange(int depth, int[] order, Deque<Integer> unused) {
        if (depth == order.length) {
            found.add(order.clone());
            return;
        }
        for (int turn = unused.size(); turn > 0; turn--) {
            place(unused.poll(), depth, order, unused);
            unused.add(order[depth]);
            order[depth] = 0;
        }
    }

    static void place(int item, int at, int[] order, Deque<Integer> unused) {
        order[at++] = item;
        depth = Math.max(depth, at);
        arrange(at, order, unused);
    }

    public static void main(String[] args) {
        arrange(0, new int[2], new ArrayDeque<>(Arrays.asList(1, 2, 3)));
        System.out.println(found.size());
    }
}
