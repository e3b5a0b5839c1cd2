# The lesson on towers. In a list, each line is one item.

hanoi-task = There are three pegs, and peg 1 holds a tower of N = { $n }, largest disk at the bottom. Take the whole tower to peg 3 in as few moves as you can, and list the moves.
hanoi-rules =
    A move takes the top disk of one peg and puts it on another.
    A disk may never lie on a smaller one.
    Pegs and disks count from 1, and disk 1 is the smallest.
hanoi-idea = Don't ask which move comes first. Look at the largest disk. It can move only when nothing lies on it and its new peg is empty, so all the smaller disks must be waiting on the third peg. That cuts the job into three parts.
hanoi-idea-example = This input is too small to show them, so here they are for { $n } disks.
figure-before = Goal: take { $all } from start to end.
figure-first = Part 1: take { $smaller } from start to center.
figure-middle = Part 2: move disk { $big } from start to end.
figure-second = Part 3: take { $smaller } from center to end.
hanoi-why-recursion = Parts 1 and 3 are the same puzzle again, with one disk fewer. The large disk is never in their way, since anything may lie on it. A job that contains smaller copies of itself is recursion: write one function for the job, and trust it with the smaller copies.
hanoi-roles = `start`, `center` and `end` are not fixed pegs but roles: where this call's disks stand, the spare peg, and where they are going. Part 1 swaps `center` and `end`. Part 3 swaps `start` and `center`.
roles-whole = the whole tower
roles-first = part 1
roles-second = part 3

pseudo-hanoi =
    hanoi(n, start, center, end):
        if n == 1:                        # exit condition
            move disk 1: start → end
            return
        hanoi(n - 1, start, end, center)  # part 1
        move disk n: start → end          # part 2
        hanoi(n - 1, center, start, end)  # part 3
        return
pseudo-stack =
    stack = [tower(N, 1, 2, 3)]
    while stack is not empty:
        job = stack.pop()
        if job is move(n, start, end):
            move disk n: start → end
        else if job is tower(1, start, center, end):
            move disk 1: start → end            # exit condition
        else:
            push(tower(n - 1, center, start, end))  # part 3
            push(move(n, start, end))               # part 2
            push(tower(n - 1, start, end, center))  # part 1
pseudo-iterative =
    circle = 1 → 2 → 3 if N is even, else 1 → 3 → 2
    for turn in 1 .. 2^N - 1:
        if turn is odd:
            move disk 1 to the next peg of circle
        else:
            make the only move that leaves disk 1 alone
pseudo-binary =
    for k in 1 .. 2^N - 1:
        d = place of the lowest 1 in k, in binary
        circle = 1 → 3 → 2 if N - d is even, else 1 → 2 → 3
        earlier = k >> d     # times disk d has moved so far
        move disk d one peg on from circle[earlier % 3]
pseudo-gather =
    gather(n, end):                       # n = 0: nothing to do
        start = the peg of disk n
        if start == end:
            gather(n - 1, end)
        else:                             # center: the third peg
            gather(n - 1, center)
            move disk n: start → end
            hanoi(n - 1, center, start, end)
        return
pseudo-hanoi-top =
    hanoi(n, start, center, end):
        if n == 1:                          # exit condition
            move the top disk: start → end
            return
        hanoi(n - 1, start, end, center)    # part 1
        move the top disk: start → end      # part 2
        hanoi(n - 1, center, start, end)    # part 3
        return
pseudo-spread =
    spread(n, start, end, pegs):
        if pegs == 3 or n == 1: return hanoi(n, start, spare, end)
        k = the best number of disks to park
        spread(k, start, spare, pegs)        # park them
        spread(n - k, start, end, pegs - 1)  # spare is taken
        spread(k, spare, end, pegs)          # fetch them
        return
hanoi-code-recursive = Recurse wherever the smaller tower has to move: once before the large disk's move (line 5) and once after it (line 7).
hanoi-code-stack = The stack does by hand what recursion does for you: it remembers the parts still to do. They are pushed in reverse, because the last one in is the first one out.
hanoi-code-iterative = Disk 1 moves on every other turn, always round the same circle. In between there is no choice: of the other two top disks, the smaller must go onto the larger, or onto an empty peg.
hanoi-code-binary = Count the moves in binary. Each time, exactly one digit turns from 0 to 1, and that digit names the disk. Each disk keeps to its own circle, so the number alone gives the move.
hanoi-exit = The exit condition is the case that needs no splitting: one disk just moves. Without it, n would fall to 0, −1, −2 and on for ever. No disk would move, and the calls would pile up until the stack overflows. So write it first, at the top of the function.
hanoi-stand-in = Runs are drawn for at most { $limit } disks, so this one shows the same steps with { $shown } disks in place of { $n }. The answer below is for all { $n }.
hanoi-asked-step = This is the moment that the input asks about:
hanoi-answer = The fewest moves are 2^{ $n } − 1 = { $moves }.
hanoi-cost = Call the moves for N disks on three pegs T(N). The three parts give T(N) = 2T(N−1) + 1 with T(1) = 1, so T(N) = 2^N − 1. One more disk doubles the work: listing the moves takes O(2^N) time. No way is shorter, since all three parts are forced.
hanoi-memory-recursive = Memory is only O(N): at most N calls are open at once. Collecting the moves before printing them would take O(2^N).
hanoi-memory-stack = Memory is only O(N): each split leaves two jobs waiting, and splits go at most N deep.
hanoi-memory-iterative = Memory is only O(N), for the three pegs.
hanoi-memory-binary = Memory is O(1): the move number is all that it keeps.
hanoi-traps =
    The exit condition must still move its disk. Returning at `n == 1` without a move loses every move of disk 1.
    The two calls swap different pegs. If a disk lands on a smaller one, check their argument order first.
hanoi-count-traps = The count comes before the moves. Work it out as `(1 << n) - 1`, since `pow` may print `1.04858e+06`.
hanoi-output-traps = Each disk doubles the output, and 20 make over a million lines. Flushing each one (`endl`, `System.out.println`, `console.log`) is too slow, so buffer the output.
hanoi-methods-intro = On three pegs there is only one shortest solution, so every method makes exactly the same moves. Try each with `--method`.
hanoi-methods =
    `recursive` lets the language's call stack remember the parts still to do.
    `stack` keeps those parts on a stack of its own.
    `iterative` uses a pattern of that recursion: every other move is an exit condition, so it belongs to disk 1, and the move in between is forced.
    `binary` uses another: disk d moves in the middle of each call of size d, which is where digit d of the move number turns to 1.

## Twists

shortcut-cost = This question needs no list, though. Looking at each disk once takes only N steps.

figure-given = The position in the input.
figure-gathered = Gathered on peg { $peg }.
figure-spread = Goal: take { $all } to peg { $to }.
figure-spread-example = An example: take { $all } to peg { $to }.
figure-park = Park { $disks }, using every peg.
figure-rest = Move { $disks }, with one peg fewer.
figure-fetch = Fetch { $disks }, using every peg again.

count-task = There are three pegs, and peg 1 holds a tower of N = { $n }, largest disk at the bottom. How few moves take the whole tower to peg 3?
count-title = The twist: counting without moving
count-idea = A tower this tall has too many moves to make one by one, but they can be counted without making any: each extra disk doubles the count and adds one. Do that N times, or work out 2^N − 1 directly.
count-traps = Past 64 disks the count does not fit in 64 bits, and past 53 a floating-point number rounds it. Use big integers.

nth-task = A tower of N = { $n } goes from peg 1 to peg 3 in the fewest moves. Which is move K = { $k }?
nth-title = The twist: straight to move K
nth-idea = Part 1 takes exactly 2^(N−1) − 1 moves, so the largest disk moves at number 2^(N−1). If K is less, look only inside part 1. If K is more, subtract 2^(N−1) and look only inside part 3. Each row halves the search:
descent-first = in part 1
descent-middle = part 2 itself
descent-second = in part 3
nth-answer = Move { $k } takes disk { $disk } from peg { $from } to peg { $to }.
nth-traps = Making the moves one by one until K takes far too long, and K needs 64 bits.

state-task = A tower of n = { $n } leaves peg 1 in the fewest moves, with disk 1 circling 1 → 2 → 3, so it ends on peg { $end }. How many disks stand on each peg after move m = { $m }?
state-title = The twist: the pegs after m moves
state-idea = Write m in binary with n digits. The first digit says whether the largest disk has moved. If it is 0, that disk is on start and the rest are inside part 1. If it is 1, it is on end and the rest are inside part 3. The next digit then says the same of the next disk:
state-answer = After move { $m }, pegs 1, 2 and 3 hold { $a }, { $b } and { $c } of the disks.
state-traps = Here an odd tower ends on peg 2, not peg 3, and m can be too large for 64 bits.

left-task = A tower of N = { $n } is on its way from peg 1 to peg 3. Is the given position part of the shortest solution, and if so, how many moves are left?
left-title = The twist: is this position on the way?
left-idea = In the shortest solution a call's largest disk moves once, from start to end, and never touches center. If disk d is on start, the smaller disks are inside part 1. If it is on end, 2^(d−1) moves are done and they are inside part 3. If it is on center, someone took a wrong turn:
left-traps = A legal position need not be on the shortest way, so check every disk before you count. With 50 disks the count needs 64 bits.
left-waiting = inside part 1
left-moved = inside part 3
left-stray = on center: impossible
left-answer = The position is on the way. Moves made: { $done }. Moves left: { $left }.
left-answer-no = The position is not on the way: disk { $disk } stands on peg { $peg }, which is its call's center.

gather-task = The disks, N = { $n } of them, lie scattered over three pegs. Gather them all on one peg in as few moves as you can.
gather-title = The twist: starting from anywhere
gather-idea = It is best to gather on the peg of the largest disk, which then never moves. Go down from there. A disk that is where it must go costs nothing. If disk d is not, the smaller disks must first gather on the third peg; then it moves, and they follow as one tower. Those last two parts cost 1 + (2^(d−1) − 1) = 2^(d−1) moves:
gather-answer = Gather on peg { $peg }. The fewest moves are { $moves }.
remainder-traps = The judge wants only a remainder. Take it after every addition and doubling, before the number overflows.

spread-task = There are { $pegs } pegs, and peg 1 holds a tower of N = { $n }, largest disk at the bottom. How few moves take the whole tower to the last peg?
spread-title = The twist: more pegs
spread-idea = With spare pegs there is a choice. Park the top k disks on one spare peg, using all { $pegs } pegs. Move the rest with the { $fewer } pegs that are still free. Then fetch the parked disks. Try every k and keep the cheapest: F(N, P) = min of 2F(k, P) + F(N−k, P−1). This is the Frame–Stewart method. In its calls, `n` counts only the disks that are not parked.
spread-proved = For four pegs it is proved that nothing is shorter (Bousch, 2014).
spread-presumed = For five or more pegs it is only presumed shortest: nobody has found a shorter way, or proved that there is none.
spread-fewer-pegs = The run is drawn on { $shown } pegs. The answer below uses all of them.
spread-answer = With N = { $n } on { $pegs } pegs, the fewest moves are { $moves }.
spread-answer-presumed = With N = { $n } on { $pegs } pegs, the Frame–Stewart count, presumed shortest, is { $moves }.
spread-cost = With more pegs the count grows far more slowly. Filling a table of F by trying every k takes O(N²) steps for each number of pegs.
spread-cost-four = With four pegs the count grows far more slowly. Filling a table of F by trying every k takes O(N²) steps. For a large N, use the pattern in the table: each new disk adds 2 moves (twice), then 4 (three times), then 8 (four times), and so on. That takes O(N) steps.
spread-traps = Parking half of the disks is not always best, and a poor k gives counts that overflow 64 bits.
spread-remainder-traps = A smaller remainder does not mean a smaller count, so never choose k by comparing remainders.

## Subtitles and table heads

input-disks = N = { $n }
head-call = call
input-nth = N = { $n }, K = { $k }
input-after = n = { $n }, m = { $m }
input-pegs = N = { $n }, { $pegs } pegs
head-job = job
head-start = start
head-center = center
head-end = end
head-n = N
head-k = K
head-half = 2^(N−1)
head-made = moves made
rows-left-out = … { $rows } rows
rows-total = in all
head-working = working
head-moves = moves
head-pegs = start → end
head-lies = move K is
head-disk = disk
head-bit = its bit of m
head-on = is on peg
head-so = so
head-must-go = must go to peg
head-parked = best k

## Refusals

method-needs-classic = the `{ $method }` method only takes a whole tower from peg 1 to peg 3 of three, which is not what this input asks
method-too-tall = the `{ $method }` method is shown for at most { $limit } disks
use-recursive = use --method recursive

## A counterexample

check-illegal-move = Move { $number } ({ $from } → { $to }) breaks the rules
check-needless-move = Move { $number } ({ $from } → { $to }) leaves the shortest way
check-needed-move = It is allowed, but the shortest way needs { $from } → { $to } here.
check-foul-no-peg = The pegs are 1, 2 and 3.
check-foul-empty = Peg { $from } has no disk.
check-foul-same = A disk must go to another peg.
check-foul-on-smaller = Disk { $disk } lands on disk { $below }, which is smaller.
check-last-state = The pegs after your last move
