help-report = Draft the pull request for your study group
help-report-examples =
    puri report 16173.py -o pr.md
    puri report 11729.cpp --time 1h --template pseudocode --copy
    puri report 11729.cpp 16173.py -o pr.md --pictures
help-report-sources = Your solutions; several make one pull request
help-report-problem = The problem's id, number, URL or title, or a problem.toml (default: from the path or first comment)
help-report-template = A file, `pseudocode` or `walkthrough` (default: the repository's own template, else the layout that suits the problem)
help-report-time = The time you spent; once for all, or once for each source
help-report-output = Write the draft to this file, as UTF-8
help-report-force = Replace the file even if you have edited it
help-report-copy = Put the draft on the clipboard
help-report-pictures = Write a picture and an animation of your program's run beside the draft
help-report-thorough = Check with many more cases, as `puri check --thorough` does
help-report-budget = Start no new case of a source's check after this long (default: 30, or 600 with --thorough)

report-too-many = { $count } sources are too many for one pull request; the most is { $limit }
report-too-many-help = split them into several pull requests
report-folder = { $path } is a folder
report-folder-help = name the source files that this pull request is about
report-times = --time is given { $times } times, but the number of sources is { $sources }
report-time-long = --time is longer than { $limit } characters
report-time-help = give it once for all sources or once for each, as in --time "1h 20m"
report-over-source = the draft would replace your source { $path }
report-over-source-help = choose another file, as in -o pr.md
report-time-in-all = { $time } (for all the problems)

report-running = checking and tracing { $source }
report-template-found = using the repository's template, { $path }
report-template-unclosed = the comment or code fence at { $path }:{ $line } is never closed. The draft closes it, or it would swallow everything below.
report-template-unknown = no heading of { $path } is known, so a summary follows it. Map your headings under [report.headings] in .puri.toml, as in "Today's problem" = "link".
report-template-short = the template has no section for the solution, so the draft is short. For the steps and an example, add --template pseudocode.
report-doubts = these lines of the template were left as they are. If they are placeholders or samples, change them before you post:
report-more-warnings = warnings that reviewers do not need were left out of the draft. `puri check { $source }` shows them.
report-failing = { $source } got { $verdict }. The draft says so, and does not mark it correct.
report-unproved = { $source } passed, but not against a reference solution, so the draft does not mark it correct.
report-gap = { $source } is not marked correct in the draft: { $gap }
report-code-cut = the code is too long for a pull request's description, so the draft shows its start and names the file.
report-picture = wrote { $path }. To attach it, drag it into the description on GitHub.
report-no-picture = { $path } was not drawn ({ $cause })
report-no-run = there is no traced run

report-copied = the draft is on the clipboard.
report-not-copied = { $advice } Copy the draft from above, or save it with -o pr.md.
report-not-copied-file = { $advice } Open { $path } and copy it from there.
report-clipboard-missing = nothing was copied: that takes a desktop with wl-copy, xclip or xsel.
report-clipboard-refused = nothing was copied: the system's clipboard command failed.
report-next-written = wrote { $path }. Answer the questions in its comments, then open the pull request:
report-next-printed = save the draft with -o { $path }, answer the questions in its comments, then open the pull request:
