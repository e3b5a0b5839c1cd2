import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Scanner;

/** A learner's breadth-first search over an open square grid. */
class GridSearch {
    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int[][] distance = new int[n][n];
        int[] down = {1, 0, -1}, right = {0, 1, 0};
        for (int[] row : distance) Arrays.fill(row, -1);
        distance[0][0] = 0;
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int way = 0; way < 3; way++) {
                int y = cell[0] + down[way], x = cell[1] + right[way];
                if (y >= 0 && y < n && x < n && distance[y][x] < 0) {
                    distance[y][x] = distance[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {y, x});
                }
            }
        }
        System.out.println(distance[n - 1][n - 1]);
    }
}
