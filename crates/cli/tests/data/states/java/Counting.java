import java.util.*;

public class Counting {
    public static void main(String[] args) {
        Map<String, Integer> counts = new HashMap<>();
        TreeMap<Integer, List<String>> byLength = new TreeMap<>();
        Set<String> seen = new TreeSet<>();
        for (String word : "to be or not to".split(" ")) {
            counts.merge(word, 1, Integer::sum);
            if (seen.add(word)) {
                byLength.computeIfAbsent(word.length(), length -> new ArrayList<>()).add(word);
            }
        }
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            entry.setValue(entry.getValue() * 10);
            seen.remove(entry.getKey());
        }
        counts.keySet().remove("be");
        byLength.pollFirstEntry();
        System.out.println(counts + " " + byLength);
    }
}
