class Solution {
    int ways;
    int[] signs;

    public int solution(int[] numbers, int target) {
        this.signs = new int[numbers.length];
        search(numbers, 0, target);
        return ways;
    }

    void search(int[] numbers, int at, int rest) {
        if (at == numbers.length) {
            ways += rest == 0 ? 1 : 0;
            return;
        }
        for (int sign = -1; sign <= 1; sign += 2) {
            signs[at] = sign;
            search(numbers, at + 1, rest - sign * numbers[at]);
        }
    }
}
