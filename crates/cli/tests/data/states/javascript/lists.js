const list = [5, 3, 3, 8, 1, 9, 2];
list.push(list.shift());
list.unshift(0, 0);
list.splice(2, 3, "x");
const taken = list.splice(-2);
list[2] = NaN;
delete list[0];
taken.sort((a, b) => b - a);
const command = "pop";
list[command]();
let text = "";
for (const index in taken) {
  text += `${index}\t"${taken[index]}"\n`;
}
console.log(text, list);
