import java.math.BigInteger;
import java.util.*;

public class Expressions {
    static final int STEP = 2;
    static long total;

    public static void main(String[] args) {
        int x, y;
        x = y = 3;
        int a = x++ + ++y, b = a * 2;
        byte small = 1;
        small += 200;
        char letter = 'a';
        letter++;
        Integer count = 0;
        count++;
        StringTokenizer words = new StringTokenizer("4 5");
        String word;
        while (words.hasMoreTokens() && (word = words.nextToken()) != null) {
            Expressions.total += Integer.parseInt(word);
        }
        int rest;
        while ((rest = --y) > 1) {
            total -= rest;
        }
        for (int low = 0, high = rest + 3; low < high; low++, high--) {
            b ^= low << high;
        }
        do {
            x -= STEP;
        } while (x > 0);
        final int two = 2;
        switch (x + 2) {
            case two:
                a = -a;
                break;
            default:
                a = 0;
        }
        BigInteger big = BigInteger.TEN.pow(20);
        big = big.add(BigInteger.ONE);
        System.out.println(a + " " + b + big);
    }
}
