# The lessons that are written in the catalogue.

title-task = The task
title-hints = Hints
title-proof = Why it works
title-complexity = What it costs
title-model-solution = The model solution, step by step

guide-subtitle = From hints to the solution
guide-hints-shown = Hints: { $shown } of { $total }
guide-hint = Hint { $number }
guide-hints-advice = Read one, then try again before the next. `puri explain { $id } --hint 1` shows the first and nothing more.
guide-next-hint = Stuck? `puri explain { $id } --hint { $next }` gives the next hint.
guide-last-hint = That was the last hint. `puri explain { $id }` has the whole solution.
guide-see-topic = `puri explain { $topic }` teaches this kind of problem from the start.

guide-sample-input = Sample input { $number }
guide-run-input = Input of this run
guide-right-output = Right output
guide-right-result = Right result
guide-nothing = (nothing)
guide-run-cut = This input is too large to follow to its end. A smaller one shows the whole run.

guide-trap = Trap { $number }.
guide-trap-input = Input
guide-mistaken = With the mistake
guide-ends-error = (runtime error)
guide-ends-time-out = (time limit exceeded)
guide-repeated = ⟨"{ $text }" { $times } times⟩
guide-repeated-lines = ⟨{ $lines ->
        [1] the line above
       *[other] the { $lines } lines above
    }, { $times } times in all⟩

guide-head-place = order
guide-head-problem = problem
guide-head-id = id
guide-path-start = Start the first with `puri init { $folder } --problem { $id }`. When you are stuck, `puri explain { $id } --hint 1` gives one hint.
