const table = [[0], [0]];
function store(at) {
  table[0][0]++;
  table[at][0] = at;
  return at;
}
const kept = [];
let tries = 0;
while (true) {
  try {
    kept.push(store(3 - tries));
    break;
  } catch {
    tries++;
  }
}
switch (tries) {
  case 2:
    let bonus = 10;
    kept.push(bonus);
  default:
    tries = 0;
}
console.log(kept);
