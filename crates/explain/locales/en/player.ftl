# The terminal player.

player-too-small = Make the window larger, or press q.
player-playing = playing
player-paused = paused
player-ask-step = Go to step:
player-ask-move = Go to move:
player-ask-line = Go to the next run of line:
player-ask-place = Who wrote this? Type a variable or a cell, such as dp[2][3]:
player-ask-variables = Variables to show (none for the usual ones):
player-line-not-run = Line { $line } does not run after this step.
player-no-place = There is no { $name } at this step.
player-no-change = It has no other change that way.
player-nothing-watched = This step wrote nothing. Press w to name a variable or a cell.
player-no-loop = This step is not in a loop.
player-key-turn = next turn
player-key-over = over call
player-key-who = who wrote
player-key-variables = variables
player-key-quit = quit
player-key-lesson = lesson
player-key-play = play
player-key-step = step
player-key-speed = speed
player-key-finish = finish call
player-key-go = go to
player-key-wrong = first wrong step
player-key-asked = the asked move
player-reading-keys = ↑ ↓ Space scroll   ? back   q quit
player-keys-title = Keys
player-all-keys =
    `Space` plays and pauses. `-` and `+` change the speed.
    `←` and `→` go one step. `↑` and `↓` go to the previous and the next move, visit or output.
    `f` finishes the current call.
    `g` goes to a step by its number, and `m` to a move.
    `0` to `9` go to each tenth of the run. `Home`, `End`, `PgUp` and `PgDn` work too.
    `d` goes to the first wrong step, or to the move that the input asks about.
    `?` shows and hides this page. `q` quits.
player-line-keys =
    `o` steps over a call. `t` goes to the next turn of the loop.
    `n` goes to the next run of this line, and `r` to that of any line.
    `w` goes to the step that wrote a variable or a cell. `[` and `]` go to its last and next change.
    `v` chooses the variables to show. `Home` goes back to the reading of the input.
