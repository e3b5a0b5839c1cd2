import java.awt.Point;
import java.util.*;

public class Maze {
    static int[] dx = {0, 1}, dy = {1, 0};
    static char[][] map = {"..#".toCharArray(), "...".toCharArray()};
    static int[][] distance;

    public static void main(String[] args) {
        distance = new int[2][3];
        boolean[][] visited = new boolean[2][3];
        Queue<Point> queue = new LinkedList<>();
        queue.add(new Point(0, 0));
        while (!queue.isEmpty()) {
            Point at = queue.poll();
            for (int d = 0; d < 2; d++) {
                int x = at.x + dx[d], y = at.y + dy[d];
                if (x > 1 || y > 2 || map[x][y] == '#' || visited[x][y]) {
                    continue;
                }
                visited[x][y] = true;
                distance[x][y] = distance[at.x][at.y] + 1;
                queue.offer(new Point(x, y));
            }
            at.x = -1;
        }
        System.out.println(distance[1][2]);
    }
}
