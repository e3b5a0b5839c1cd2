# A program's lines and data.

## What a line did

line-then = { $first } { $second }
line-stores = Now { $stores }.
line-computes = `{ $code }` → `{ $value }`
line-adds = `{ $items }` goes into `{ $container }`.
line-takes = `{ $items }` comes out of `{ $container }`.
line-became = `{ $container }` is now `{ $items }`.
line-makes = `{ $container }` is now an array of { $items }.
line-returns = `{ $call }` returns `{ $value }`.
line-returns-computed = `{ $call }` returns `{ $code }` → `{ $value }`
line-resumes = Back from the call, `{ $code }` is done.
line-reads = Input is read.
line-runs = `{ $code }` runs.
line-declares = `{ $code }` is declared, with no value yet.
line-throws = An exception ends `{ $call }` before it can return.
line-empty = An empty statement or block does nothing. Is it meant to be empty?
line-fails = `{ $code }` fails before it is done.
line-calls = `{ $code }`: the call comes first.
line-begins = `{ $code }` begins.
line-break = `break` leaves the loop or the `switch`.
line-continue = `continue` skips the rest of this turn.
line-next-item = The loop takes its next item.
line-no-more-items = There are no more items, so the loop ends.
line-loop-again = The loop goes round.
line-loop-over = The loop ends.
line-if-true = The condition is true
line-if-false = The condition is false
line-loop-true = The loop goes on
line-loop-false = The loop ends
line-if-true-quoted = `{ $test }` is true
line-if-false-quoted = `{ $test }` is false
line-loop-true-quoted = `{ $test }` is true, so the loop goes on
line-loop-false-quoted = `{ $test }` is false, so the loop ends
line-verdict = { $verdict }.
line-because = { $verdict }: { $why }.
line-facts = { $facts }
line-part-true = `{ $part }` holds
line-part-false = `{ $part }` does not hold
line-part-with-facts = { $part } ({ $facts })
step-at-line = (line { $line }) { $sentence }

## Panels

shape-queue = queue, front first
shape-stack = stack, top last
shape-heap = heap, top first
shape-set = set
label-same-row = is row { $row } itself
label-whole-length = part of { $columns } items
label-whole-size = part of { $rows } × { $columns }
picture-written = written in this step
picture-read = read in this step
picture-current = current
picture-waiting = waiting its turn
picture-stood = the search has stood here
picture-visited = visited
legend-data = Marks: { $keys }
legend-written = `[ ]` written
legend-read = `( )` read
legend-current = `*` current
legend-waiting = `+` waiting
legend-visited = `.` visited

## A run on paper

label-variables = Variables by step
label-after-input = Once the input is read (step { $step })
label-as-of = After step { $step }:
label-steps = Steps { $first }–{ $last }
head-step = step
head-line = line
table-stops = The table stops at step { $step } of { $steps }.
cards-gap = … Steps { $first }–{ $last } are folded.
cards-gap-advice = `--step K` shows any of them, and `--play` or `--open` steps through them all.
traced-lines = Each line, with its data
traced-lines-omitted = The run is long, so only its first { $kept } steps were kept. Steps left out after them: { $count }.
traced-data-cut = Too large to record whole, so only the first part is shown: { $names }.
title-blamed = The line that check suspects
blamed-line = Line { $line }: { $message }

## Refusals

no-such-variable = the run has no variable named `{ $name }`
no-such-variable-help = its variables are: { $names }
no-data = this run has no recorded variables
no-data-help = record them with `puri trace FILE --detail lines`; the run's notes say if that failed

## Predicting the next step

ask-value = `{ $value }`
ask-true = True
ask-false = False
ask-test = Line { $line } comes next. Is `{ $test }` true?
ask-test-hint = Put in the values that decide it: { $facts }.
ask-store = Line { $line } comes next. What will `{ $name }` hold after it?
ask-store-hint = With the values put in, the line reads `{ $code }`.
ask-take = Line { $line } comes next. Which item leaves `{ $name }`?
ask-take-front = This line takes from the front, where the item that has waited longest is.
ask-take-back = This line takes from the top, where the item that went in last is.
ask-take-heap = A heap gives up the item that comes first in its order, whenever that went in. Look at the root.
