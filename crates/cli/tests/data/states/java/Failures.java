import java.util.*;

public class Failures {
    static int[] table = new int[3];

    static int store(int at) {
        table[0]++;
        return table[at] = at;
    }

    public static void main(String[] args) {
        List<Integer> kept = new ArrayList<>();
        int tries = 0;
        while (true) {
            try {
                kept.add(store(4 - tries));
                break;
            } catch (ArrayIndexOutOfBoundsException outside) {
                tries++;
            }
        }
        int[] sum = {0};
        Arrays.asList(5, 6).forEach(item -> {
            int doubled = item * 2;
            sum[0] += doubled;
            kept.add(doubled);
        });
        kept.add(sum[0]);
        System.out.println(kept);
    }
}
