help-explain = Explain a problem or a topic, from hints to a run step by step
help-explain-problem = An id, Baekjoon number, URL or title, `hanoi` or `jump`; a topic such as `bfs`, `dp` or `binary search`; or a saved .jsonl run
help-explain-file = The input file (default: standard input, else the lesson's example)
help-explain-method = Towers: recursive (default), stack, iterative, binary. Boards: dfs (default), recursive, bfs, dp (default when counting routes)
help-explain-examples =
    puri explain 2178 --hint 1
    puri explain bfs --open
    puri explain hanoi --input 3
    puri explain jump --open
    puri explain hanoi --input 64 --move 1000000000000
    puri explain hanoi --input 4 -o hanoi.gif
help-play = Watch a run step by step, full-screen in the terminal
help-play-problem = { help-explain-problem }
help-play-file = { help-explain-file }
help-play-method = { help-explain-method }
help-play-step = Start at step K
help-play-move = Start at move K
help-play-examples =
    puri play hanoi --input 4
    puri play jump --method bfs
    puri play saved.jsonl
help-case = Which of the input's test cases, from 1 (default: the first)
help-format = text (default), md, html, svg, png, gif, jsonl or states
help-explain-output = Write to FILE, whose extension gives the format
help-explain-show = The variables to draw, with commas between them (default: the few that matter)
help-explain-force = Replace a file that puri did not write
help-step = Show only step K, from 1
help-move = Show only move K, from 1
help-open = Open the result in the browser (default format: html)
help-explain-play = Show the run in the terminal player

using-sample = no input was given, so this is the problem's sample; give your own with --input or a file
using-first-case = the input holds { $cases } test cases and this is the first; choose another with --case
skipped-events = events of kinds that this puri does not know were skipped: { $count }
saved-run-is-fixed = a saved run already has its input and its method
saved-run-is-fixed-help = give the .jsonl file alone, or name a problem in its place
unknown-extension = the extension .{ $extension } does not name a format
unknown-extension-help = use one of these as the extension, or with --format: { $formats }
explain-source-help = to see your own program step by step, run: puri trace { $source }
format-conflict = --format { $format } does not fit a file that ends in .{ $extension }
format-conflict-help = leave out --format, or end the name in .{ $format }
binary-to-terminal = a { $format } picture cannot be printed on a terminal
binary-to-terminal-help = add -o picture.{ $format }, or --open
progress-drawing = drawing
view-written = wrote { $path }
no-scratch = there is no folder in which to keep the page
no-scratch-help = choose a file with -o
cannot-open = `{ $opener }` could not open a browser
cannot-open-help = open { $path } yourself, or set BROWSER to your browser's command
play-needs-terminal = the player needs a terminal
play-needs-terminal-help = run it without a pipe or `>`, or use `puri explain` for text
play-failed = the terminal could not be used: { $cause }
help-hint = Show only the task and the first N hints
hints-have-no-run = --hint shows text only, and no run to step through or draw
hints-have-no-run-help = use it with text, md or html, and without --step, --move, --show or --play
lesson-has-one-run = the lesson on { $problem } runs one solution on the whole input, so { $flag } does not apply
lesson-has-one-run-help = leave out { $flag }
lesson-not-run = Stepping through this program takes Python 3: { $cause }. `puri doctor` says how to set it up.
lesson-python-refuses = this Python cannot run { $name }: { $cause }
also-a-topic = this is the problem { $problem }; for the topic, run `puri explain { $topic }`
also-a-problem = this is the topic; for the problem of that name, run `puri explain { $problem }`
unknown-lesson = no problem or topic is called `{ $name }`
unknown-lesson-help = did you mean `puri explain { $topic }`?
or-a-topic =
    { $advice }
    each topic that `puri problems` lists has a lesson too, and so do `bfs` and `dfs`
only-for-problems = the lesson on the topic { $topic } has its own example and no hints, so it does not take { $flag }
only-for-problems-help = name one of its problems instead, such as { $problem }
