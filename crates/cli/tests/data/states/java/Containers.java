import java.util.*;

public class Containers {
    public static void main(String[] args) {
        Deque<Integer> deque = new ArrayDeque<>(Arrays.asList(1, 1, 2, 3));
        deque.add(deque.poll());
        deque.addFirst(deque.pollLast());
        Stack<Character> stack = new Stack<>();
        stack.push('(');
        stack.push('[');
        StringBuilder out = new StringBuilder();
        out.append(deque.isEmpty() ? -1 : deque.poll()).append('\n');
        out.append(stack.pop()).reverse();
        out.setCharAt(0, '"');
        List<Integer> list = new ArrayList<>();
        deque.forEach(list::add);
        deque.forEach(item -> list.add(0, item * 2));
        Collections.sort(list);
        Collections.swap(list, 0, 5);
        list.removeIf(item -> item == 2);
        list.subList(0, 1).clear();
        Iterator<Integer> rest = list.iterator();
        rest.next();
        rest.remove();
        System.out.println(out + " " + list);
    }
}
