let a = 1, b = a + 1 // the first two
let x, y
x = y = 3
a = x++ + ++y
;[a, b] = [b, a]
let { length, 0: first } = "word"
;({ length } = [1])
for (i = 0; i < 2; i++) {
  total = i * 0.5
} // an implicit global
do {
  x -= 2
} while (x > 0)
while (--y > 1) {
  b ^= y
}
let big = 10n ** 20n
big += 1n
a = -1 / 0
console.log(a, b, big, first, total)
