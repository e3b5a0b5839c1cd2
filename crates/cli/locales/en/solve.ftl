help-solve = Print exactly what the judge expects
help-solve-method = Towers: fast (default), recursive, stack, iterative, binary. Boards: fast (default), dfs, recursive, bfs, dp
help-solve-strict = Refuse input outside the judge's bounds
help-solve-examples =
    puri solve 11729 --input 3
    puri solve 16173 --input "[[1,1,10],[1,5,1],[2,2,-1]]" --method dfs
    puri solve 16173 board.txt --strict
solve-waiting =
    waiting for the input of { $problem }; type or paste it (Ctrl-C cancels).
    { $format }
solve-end-input = end it with { $keys }

help-cases = Preview the inputs that `check` generates for a problem
help-cases-problem = A problem's number, title or link, or the path of a problem.toml
help-cases-count = How many inputs to show (default 5)
help-cases-seed = Choose other random inputs (default 1)
help-cases-examples =
    puri cases 2178
    puri cases problem.toml --count 10 --seed 2
cases-total = these are { $shown } of the { $total } inputs that `puri check` generates

progress-solving = solving

help-problems = List the built-in problems, or show one's statement
help-problems-examples =
    puri problems
    puri problems 16173
help-problems-topic = List one topic only, such as grid-search
help-problems-search = List the problems whose number, title or topic has these words
problems-topic = { $topic }, easiest first
problems-none = No problem fits. `puri problems` lists them all.
unknown-topic = there is no topic called `{ $name }`
unknown-topic-help = choose one of { $topics }
problems-next = Read one with `puri problems 11729`, and learn it with `puri explain 11729`.
problems-next-start =
    Read one with `puri problems { $id }`,
    and start it with `puri init { $folder } --problem { $id }`.
    `puri explain { $topic }` teaches the topic.
problem-try = Next
problem-try-commands =
    puri { $first } { $id }
    puri check YOUR_FILE --problem { $id }
problem-try-hint = puri explain { $id } --hint 1
cases-none = { $problem } does not say how to make inputs
cases-none-help = fill in `input`, or name a `generator`
