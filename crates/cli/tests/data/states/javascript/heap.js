class Store {
  constructor() {
    this.items = [];
  }
}
class Heap extends Store {
  constructor(first) {
    super();
    this.pushes = 0;
    this.push(first);
  }
  push(item) {
    let at = this.items.push(item) - 1;
    this.pushes++;
    while (at > 0 && this.items[(at - 1) >> 1].cost > item.cost) {
      const up = (at - 1) >> 1;
      [this.items[at], this.items[up]] = [this.items[up], this.items[at]];
      at = up;
    }
  }
}
const heap = new Heap({ cost: 5 });
const cheap = { cost: 1 };
heap.push({ cost: 7 });
heap.push(cheap);
cheap.cost--;
cheap.owner = heap;
console.log(heap.items[0].cost);
