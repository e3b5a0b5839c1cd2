help-trace = Follow your own program step by step, up to where it goes wrong
help-trace-source = A program in Python, JavaScript, C, C++ or Java
help-trace-file = The input file (default: standard input, else the smallest failing input, else the sample)
help-trace-tests = A folder of input and output files
help-trace-against = Another solution whose answers are taken as right
help-trace-problem = The problem, or a problem.toml (default: from the path or a leading comment)
help-trace-output = { help-explain-output }
help-trace-force = { help-explain-force }
help-trace-play = { help-explain-play }
help-trace-detail = What makes a step (default: lines, but calls, moves and jumps for towers and jump boards)
help-trace-show = { help-explain-show }
help-trace-time-limit = CPU time for the run, in place of the judge's limit
help-trace-budget = How long to look for a failing input (default: 30)
help-trace-language = { help-check-language }
help-trace-examples =
    puri trace 16173.py
    puri trace 11729.cpp --input 3 --open
    puri trace Main.java board.txt --problem jump --play
    puri trace fibonacci.js --input 6

trace-running = tracing { $source }
trace-unknown-problem = this program's problem is not known, so its output is not judged; name it with --problem
trace-using-counterexample = no input was given, so this is the smallest input found on which the program fails
trace-using-sample = no input was given and no failing one was found, so this is the problem's sample
trace-using-nothing = no input was given, so the program runs with none; give it one with --input or a file
trace-does-not-compile = { $source } does not compile, so there is no run to trace
trace-does-not-compile-help = start with the first error below
