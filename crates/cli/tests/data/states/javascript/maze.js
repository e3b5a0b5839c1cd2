const map = ["..#", "..."];
const distance = map.map((row) => [...row].map(() => -1));
const moves = [[0, 1], [1, 0]];
const queue = [[0, 0]];
distance[0][0] = 0;
while (queue.length) {
  const [x, y] = queue.shift();
  for (const [dx, dy] of moves) {
    const nx = x + dx, ny = y + dy;
    if (nx > 1 || map[nx][ny] !== "." || distance[nx][ny] >= 0) {
      continue;
    }
    distance[nx][ny] = distance[x][y] + 1;
    queue.push([nx, ny]);
  }
}
console.log(distance[1][2]);
