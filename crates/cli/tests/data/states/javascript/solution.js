function solution(numbers, target) {
  let ways = 0;
  const signs = [];
  function search(at, rest) {
    if (at === numbers.length) {
      ways += rest === 0 ? 1 : 0;
      return;
    }
    for (let sign = -1; sign <= 1; sign += 2) {
      signs[at] = sign;
      search(at + 1, rest - sign * numbers[at]);
    }
  }
  search(0, target);
  return ways;
}
