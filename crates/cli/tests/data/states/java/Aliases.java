import java.util.*;

public class Aliases {
    public static void main(String[] args) {
        int[] row = new int[3];
        int[][] grid = new int[3][];
        Arrays.fill(grid, row);
        grid[1][2] = 7;
        grid[2] = row.clone();
        int[] same = grid[2];
        Arrays.fill(same, 4);
        same[0]++;
        System.arraycopy(same, 0, row, 1, 2);
        row[0] = same[1] = 9;
        Arrays.sort(row);
        Integer[] boxed = {3, 1, 2};
        Collections.reverse(Arrays.asList(boxed));
        Arrays.sort(boxed, (a, b) -> b - a);
        Arrays.setAll(same, i -> i * i);
        double[] halves = {0.5, 1.5};
        halves[1] /= 4;
        System.out.println(grid[0][2] + boxed[0]);
    }
}
