## Refusals

language-not-traced = { $name } is written in { $language }, which cannot be traced
language-not-traced-help = tracing works for Python, JavaScript, C, C++ and Java; `puri check` can still judge this program

## Notes

lighter-without-data = The copy that records this program's data did not work, so this trace has its calls and output but not its variables.
data-too-large = The program's data is too large to follow to the end. The later steps are missing, and the output is that of a plain run. Try a smaller input.
lighter-calls-only = The fully instrumented copy did not work, so this trace has only the calls, without their arguments.
lighter-output-only = No instrumented copy of this program could be built, so this trace has only its output.
output-differs = The traced run did not print or end as a plain run did. The program may depend on chance, the clock, memory that is not its own, or a function that ends without `return`, so read this trace with care.
log-full = The trace reached its limit of { $size }. The steps after that are missing, and the output is that of a plain run.
local-file-given = The program reads `{ $name }`, so it was given the input in that file.
run-stopped = The run did not end well ({ $cause }). The trace shows it up to where it was stopped.

cause-stack = the recursion used up the stack
cause-time = it ran out of time
cause-memory = it ran out of memory
cause-output = it printed too much
cause-processes = it started too many processes
cause-words = { $words }
cause-code = exit code { $code }

## The first wrong step

recursion-repeats = { $call } is called while the same call is still open, and so it goes on for ever. The exit condition is never met.
recursion-below-zero = { $call } has gone below 0, and the calls after it only fall further. The exit condition is missing or was stepped over.
recursion-too-deep = { $call } is deeper than this input can need, and the recursion never turns back. The exit condition is missing or never met.
output-wrong = Line { $line } of the output is { $actual }, where the judge expects { $expected }.
output-missing = The output ends here, but the judge expects a line { $line }: { $expected }.
output-extra = The judge expects no line { $line }, but the program prints { $actual }.
crash = The program crashes here ({ $cause }).
reads-local-file = The program reads `{ $name }`, which the judge does not have. Read standard input instead.
only-the-effect = This is where the mistake first shows; its cause may lie in an earlier step.
two-sentences = { $first } { $second }
