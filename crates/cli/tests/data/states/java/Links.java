public class Links {
    enum Colour { RED, BLACK }

    static class Node {
        Node next;
        int value;
    }

    static class Marked extends Node {
        Colour colour = Colour.RED;
    }

    static class Ring {
        Node last;
        int size;

        void add(Node node) {
            node.value = ++size;
            node.next = last == null ? node : last.next;
            if (last != null) {
                last.next = node;
            }
            last = node;
        }
    }

    public static void main(String[] args) {
        Ring ring = new Ring();
        Marked marked = new Marked();
        ring.add(new Node());
        ring.add(marked);
        ring.add(new Node());
        marked.colour = Colour.BLACK;
        ring.last.next = marked;
        ring.size--;
        System.out.println(ring.last.next.value);
    }
}
