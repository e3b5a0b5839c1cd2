function arrange(depth, unused) {
  if (depth === 2) {
    found.push([...order]);
    return;
  }
  for (var turn = unused.length; turn > 0; turn--) {
    place(unused.shift(), depth, unused);
    unused.push(order.pop());
  }
}
const place = (item, depth, unused) => {
  order[depth++] = item;
  arrange(depth, unused);
};
let depth = -1;
const order = [];
const found = [];
arrange(0, [1, 2, 3]);
depth = found.length;
console.log(depth);
