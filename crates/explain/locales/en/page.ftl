# The interactive page. Its scripts fill these in too, so they use only variables, plurals and JOSA.

page-contents = Contents
page-needs-script = The player needs JavaScript. The text below does not.
page-footer = Made by puri. This page is one file, and works offline.
page-problem-link = The problem
page-show-step = Go to this step
page-modes = How to use the player
page-mode-watch = Watch
page-mode-predict = Predict
page-mode-try = Try it yourself

## Controls

page-begin = Press Play, or → for one step at a time.
page-begin-pegs = One disk moves at a time, and never onto a smaller one.
page-begin-grid = Jump down or right, exactly as far as the cell says, to land on the goal.
page-controls = Playback
page-play = Play
page-pause = Pause
page-first = To the start
page-back = Previous step
page-next = Next step
page-last = To the end
page-finish = Finish this call
page-speed = Speed
page-slower = Slower
page-faster = Faster
page-scrubber = Position in the run
page-keys-step = Step
page-go-unit = What to go to
page-go-step = Step
page-go-move = Move
page-go-number = number
page-go = Go
page-go-range = Type a whole number from 0 to { $last }.
page-copy-link = Copy link to this step
page-link-copied = Copied.
page-link-in-address = The browser would not copy it. The link is in the address bar.

## Changing the input

page-method = Method
page-disks = Disks
page-fewer-disks = One disk fewer
page-more-disks = One more disk
page-disks-range = The number of disks must be from 1 to { $limit }.
page-edit-board = Edit the board
page-smaller-board = Smaller board
page-larger-board = Larger board
page-random-board = Random numbers
page-board-text = Type or paste a board, one row a line
page-cell-field = Number on { $cell }
page-board-uneven = A board is square: with { $size } rows, each needs { $size } numbers. Row { $row } has { $found } (the top row is row 0).
page-board-one-row = That is one row so far. Put each row on a line of its own.
page-board-few-rows = With { $size } numbers in a row, the board needs { $size } rows. It has { $rows } so far.
page-board-kept = The player keeps the last good board.
page-board-not-square = A board needs N × N numbers, and this has { $count }.
page-board-too-large = A board can be at most { $limit } × { $limit }.
page-board-bad-number = Cell ({ $row }, { $col }) needs a whole number from 0 to 4,294,967,295. Only the goal may be -1.
page-changed = The player and the answer follow your own input ({ $input }).
page-about-original = About the original input ({ $input })
page-answer-tower = For your N = { $n }, the fewest moves are 2^{ $n } − 1 = { $moves }.
page-answer-yes = Yes, on your board the goal can be reached. A shortest route takes { $jumps ->
        [one] 1 jump
       *[other] { $jumps } jumps
    }: { $route }.
page-answer-no = No, on your board the goal cannot be reached. Every cell that can be reached is coloured, and no jump from them lands on the goal.
page-restore = Back to the original

## Pictures and panels

page-pegs-described = The disks on each peg, from the bottom.
page-key-current = current cell
page-key-waiting = waiting
page-key-seen = been here
page-key-dead = dead end
page-key-ways = lower number: routes to the cell
page-routes-to = Routes to { $cell }: { $routes }
page-start-unmarked = Only a jump marks the cell it lands on, so the start stays false.
page-map-help = Click the map to look around.
page-outer-calls = … calls further out: { $count }
page-folded-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
page-row-move = disk { $disk }: { $from } → { $to }
page-row-no-disk = no disk: { $from } → { $to }
page-row-output = print `{ $text }`

## A program's data

page-input-read = The input has been read, and this is what the program holds.
page-show-input = Watch it read the input
page-variables = Variables
page-containers = Arrays and other containers
page-choose-variables = Variables
page-not-in-view = not in view now
page-earlier-items = Earlier items
page-later-items = Later items
page-same-row = = row { $row }
page-end-front = front
page-end-back = back
page-end-top = top
page-shape-array = length { $count }
page-shape-queue = queue of { $count }
page-shape-stack = stack of { $count }
page-shape-heap = heap of { $count }
page-shape-set = set of { $count }
page-shape-map = { $count ->
        [one] 1 key
       *[other] { $count } keys
    }
page-shape-graph = graph
page-mark-written = written
page-mark-read = read
page-mark-current = current
page-mark-waiting = waiting
page-mark-visited = visited
page-mark-repeat = repeated call
page-written-now = written in this step
page-last-change = Last change
page-next-change = Next change
page-change-at = step { $step }, line { $line }
page-no-change = none
page-close = Close
page-over-call = Over call
page-over-call-help = Take the next step, and if it makes a call, go to where that returns
page-next-turn = Next turn
page-next-turn-help = Go to the next turn of the loop
page-next-run = Go to the next run of this line
page-line-tips = Pick a cell or a variable to see all of it, and which step wrote it. Pick a line to go to its next run.

## Predict the next step

page-hint = Hint
page-show-answer = Show the answer
page-start-over = Start over
page-quiz-next = Next question
page-quiz-right = Right!
page-quiz-wrong = Not quite.
page-quiz-revealed = The answer:
page-quiz-over = That is the end of the run, so there is nothing left to predict.
page-quiz-score = Right without a hint: { $right } of { $asked }
page-ask-call = What does `{ $call }` do next?
page-ask-move = Which is move { $number }?
page-ask-cell = Which cell has the next turn?
page-ask-down = What comes of the jump down from { $cell }?
page-ask-right = What comes of the jump right from { $cell }?
page-choice-call = Call `{ $call }`
page-choice-move = Move disk { $disk }: { $from } → { $to }
page-choice-return = Return: its work is done
page-choice-push = Take { $cell }: it is new
page-choice-visited = Skip { $cell }: it is marked already
page-choice-marked = Nothing changes: { $cell } is marked already
page-choice-routes = Routes to { $cell }: { $before } → { $total }
page-choice-counted = Skip { $cell }: it has routes already
page-choice-outside = Skip { $cell }: it is off the board
page-hint-first = Disk { $disk } is covered. Where must the smaller disks wait, so that it can go to `end`? That peg is the last argument of the new call.
page-hint-middle = Part 1 is done, and nothing lies on disk { $disk } now. Which peg is this call's `end`?
page-hint-third = Disk { $disk } is in place. Where are the smaller disks now, and where must they go? Those are the new call's `start` and `end`.
page-hint-exit = Look at n. Is there anything left to split?
page-hint-return = Are all of this call's disks on its `end` already?
page-hint-stack = Look at the top of the stack, or at the job that has just come off it.
page-hint-odd = This turn is odd, so it belongs to the smallest disk. Its circle is { $circle }.
page-hint-even = This turn is even, so disk 1 stays. Which move between the other two pegs is allowed?
page-hint-binary = In binary this move's number is `{ $bits }`. Count from the right to its lowest 1: that is the disk.
page-hint-gather = The smaller disks are out of the way. Which disk was waiting for that, and where must it go?
page-hint-dfs = A stack gives back the cell that went in last.
page-hint-bfs = A queue gives back the cell that has waited longest.
page-hint-dp = Go on in reading order, to the next cell that can be reached.
page-hint-count-down = Down adds exactly { $distance } to the row. If that is on the board, every route to this cell is one more route to that one.
page-hint-count-right = Right adds exactly { $distance } to the column. If that is on the board, every route to this cell is one more route to that one.
page-hint-down = Down adds exactly { $distance } to the row, which is written first. Is that on the board, and is it marked already?
page-hint-right = Right adds exactly { $distance } to the column, which is written second. Is that on the board, and is it marked already?

## Try it yourself

page-undo = Undo
page-try-tower = Get every disk onto peg { $goal }. Pick the peg to take a disk from, then the peg to put it on. Fewest moves: { $fewest }.
page-try-holding = You hold disk { $disk }. Pick the peg to put it on.
page-try-empty = Peg { $peg } is empty. First pick a peg that has a disk.
page-try-too-large = Disk { $disk } cannot lie on the smaller disk { $below }. Pick a disk again.
page-try-count = Moves so far: { $moves }. The whole job can be done in { $fewest }.
page-try-best = Done, and nobody can do it in fewer moves than your { $moves }.
page-try-longer = Done in { $moves } moves! It can be done in { $fewest }. Try again?
page-try-hint-free = Disk { $disk } belongs on peg { $to }, and nothing is in its way.
page-try-hint-blocked = Disk { $disk } has to get to peg { $to }. Where must { $smaller } wait, so as not to be in its way?
page-try-board = You are on { $cell }, which says { $number }. Pick the cell to jump to, and try to land on the goal.
page-try-down = ↓ Down
page-try-right = → Right
page-try-give-up = No route exists
page-try-inexact = { $cell } is not one jump away. A jump from here goes exactly { $number } down or { $number } right.
page-try-dead-end = { $cell } says { $number }, so neither jump leads to another cell. This is a dead end.
page-try-arrived = You are on the goal! Jumps taken: { $jumps }.
page-try-hint-onward = You can still win from here. Down lands on { $down }, and right on { $right }. Look one jump further from each.
page-try-hint-only-down = You can still win from here. Right would leave the board, so look one jump further from { $down }.
page-try-hint-only-right = You can still win from here. Down would leave the board, so look one jump further from { $right }.
page-try-hint-goal = You are one jump from the goal. Is it below you, or to your right?
page-try-hint-back = Neither jump from here leads to the goal. Was there a jump that you did not take earlier?
page-try-hint-backwards = Work backwards. Which cells could land exactly on the goal, and can you get to any of them?
page-try-went-back = Go back to { $cell }, as a search would, and take its other jump.
page-try-no-route = No route reaches the goal on this board. Watch the search to see every dead end.
page-try-has-route = There is a route. Keep looking, and undo a jump when you are stuck.
