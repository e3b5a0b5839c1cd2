const counts = {};
const byLength = new Map();
const seen = new Set();
for (const word of "to be or not to".split(" ")) {
  counts[word] = (counts[word] || 0) + 1;
  if (!byLength.has(word.length)) {
    byLength.set(word.length, []);
  }
  byLength.get(word.length).push(word);
  seen.add(word);
}
delete counts.be;
counts[3] = 1;
Object.assign(counts, { or: 9, and: 1 });
seen.delete("or");
byLength.delete(2);
seen.clear();
console.log(counts, byLength);
