const pairs = [[2, "b"], [1, "a"], [3, "c"]];
let sum = 0;
pairs.forEach(([number], index) => {
  const doubled = number * 2;
  sum += doubled;
  pairs[index][0] = doubled;
});
const spare = pairs.reduce((sum, [number]) => (sum += number), 100);
pairs.sort(function (a, b) {
  return b[0] - a[0];
});
sum++;
const counter = makeCounter(5);
counter();
counter();
function makeCounter(count) {
  return () => {
    count += 2;
    sum = count;
  };
}
console.log(sum, spare);
