import java.util.*;

public class Routes {
    static class Edge implements Comparable<Edge> {
        final int to;
        int cost;

        Edge(int to, int cost) { // starts
            this.to = to;
            this.cost = cost;
        }

        public int compareTo(Edge other) {
            return cost - other.cost;
        }
    }

    public static void main(String[] args) {
        List<List<Edge>> graph = new ArrayList<>();
        for (int node = 0; node < 4; node++) {
            graph.add(new ArrayList<>());
        }
        for (int[] road : new int[][] {{0, 1, 5}, {0, 2, 1}, {0, 3, 9}, {2, 1, 1}}) {
            graph.get(road[0]).add(new Edge(road[1], road[2]));
        }
        long[] best = {0, 99, 99, 99};
        PriorityQueue<Edge> heap = new PriorityQueue<>();
        heap.add(new Edge(0, 0));
        while (!heap.isEmpty()) {
            Edge at = heap.poll();
            for (Edge edge : graph.get(at.to)) {
                if (at.cost + edge.cost < best[edge.to]) {
                    best[edge.to] = at.cost + edge.cost;
                    heap.offer(new Edge(edge.to, at.cost + edge.cost));
                }
            }
        }
        System.out.println(best[1]);
    }
}
