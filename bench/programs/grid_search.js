// A learner's breadth-first search over an open square grid.

const n = Number(require('fs').readFileSync(0, 'utf8'));
const distance = Array.from({ length: n }, () => Array(n).fill(-1));
const down = [1, 0, -1], right = [0, 1, 0];
distance[0][0] = 0;
const queue = [[0, 0]];
while (queue.length > 0) {
  const [row, col] = /** @type {number[]} */ (queue.shift());
  for (let way = 0; way < 3; way++) {
    const y = row + down[way], x = col + right[way];
    if (y >= 0 && y < n && x < n && distance[y][x] < 0) {
      distance[y][x] = distance[row][col] + 1;
      queue.push([y, x]);
    }
  }
}
console.log(distance[n - 1][n - 1]);
