## Which problem a source solves

inferred-builtin = taking this as { $id } ({ $title }), from its path or comment; --problem names another
inferred-described = the problem is described in { $path }
inferred-tests = using the tests in { $path }
problem-ambiguous = the name does not settle which problem this is; it could be { $problems }
problem-ambiguous-help = say which, as in `--problem { $problem }`, or put its judge and number in the file's name
unjudged-no-problem = neither the path nor a leading comment names a problem
no-problem-help = put the problem's number in the file's name (`2178.py`), or add `--problem 2178`. For one that `puri problems` does not list, add `--tests` or `--against`, or describe it with `puri init`
unjudged-not-built-in = this problem is not built in, and has no problem.toml or tests
not-built-in-help = start a description with `puri init FOLDER`, or add `--tests`, `--against` or `--problem`
not-built-in-baekjoon-help = a collection can add thousands of Baekjoon's problems: see `puri collection --help`. Or start a description with `puri init FOLDER`, or add `--tests`, `--against` or `--problem`
unjudged-own-program = a problem's own reference, checker, validator or generator is not judged
own-program-help = to check a reference anyway, give another solution with `--against`
unjudged-shared-folder = this folder has several problems, and { $description } does not say which it describes
shared-folder-help = add a line such as `number = 1912` to it, or name it with `--problem`
judge-unknown = puri does not know a judge called `{ $name }`
judge-unknown-help = it knows { $judges }

## Tests

tests-none = there are no tests in { $path }
tests-too-many = { $path } holds more than { $limit } files, which is puri's limit for a tests folder
tests-layouts = a test is NAME.in with NAME.out or NAME.ans, or NAME/input.txt with NAME/output.txt
saved-pair = saved the counterexample as { $input } and { $output }
saved-input = saved the input as { $input }; nobody knows its answer yet, so work it out and put it in { $output }
saved-already = the counterexample is already a test: { $path }

## A repository

too-many-sources = { $path } holds more than { $limit } sources, which is puri's limit for one run
too-many-sources-help = name a folder further in, or list what is not a solution in .puriignore
changed-no-repository = --changed needs a git repository, and { $path } is not in one
changed-no-repository-help = leave --changed out to check every file
changed-no-git = --changed needs git, which could not be started
changed-no-git-help = install git, or leave --changed out
changed-bad-reference = git cannot tell what has changed since `{ $name }`. { $words }
changed-bad-reference-help = name a branch or commit that shares history with this one; in GitHub Actions, check out with `fetch-depth: 0`

basis-exhaustive = right on every valid input ({ $cases })
basis-reference = matches the reference on { $cases } { $cases ->
        [one] case
       *[other] cases
    }
basis-peers = agrees with the others on { $cases } { $cases ->
        [one] case
       *[other] cases
    }
basis-tests = passes { $cases } given { $cases ->
        [one] test
       *[other] tests
    }
basis-none = ran { $cases }, but no answer was compared
no-majority = None of these is the reference, and the majority may be wrong: work this input out by hand.

total = { $files } { $files ->
        [one] file
       *[other] files
    }: { $parts }
total-passed = { $count } passed
total-passed-in-part = { $count } passed in part (AC*)
total-failed = { $count } failed
total-disagree = { $count } in disagreement
total-unverified = { $count } not compared
total-skipped = { $count } skipped
total-nothing = No source was found. Put a solution in the folder, or name another.
total-nothing-changed = No solution has changed.
count-files = { $count } { $count ->
        [one] file
       *[other] files
    }

heading-problem = Problem
heading-file = File
heading-verdict = Verdict
heading-remark = Basis or cause
heading-not-failed = Did not fail
heading-skipped = Not judged
label-input = input
label-expected = expected
label-actual = actual
label-difference = where
label-hint = hint
label-message = message
excerpt-empty = (nothing)
excerpt-more = … and { $lines } more { $lines ->
        [one] line
       *[other] lines
    }
summary-more = … and { $count } more, which the log lists.

starter-function = Work out the answer here.
starter-program = Read the input and print the answer here.
starter-no-signature = { $problem } asks for a function, and its collection does not give the types for a starting source
starter-no-signature-help = `puri problems { $problem }` shows its examples
starter-none = puri cannot call the function of { $problem } in { $language }
starter-none-help = choose one of { $languages }
init-folder-taken = { $path } already holds another problem, { $problem }
init-folder-taken-help = give each problem a folder of its own, so that their examples do not mix
