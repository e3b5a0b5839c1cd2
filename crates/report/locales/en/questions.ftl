## These stand in comments.

ask-intro = Pick one or two of these and answer below in your own words. Reviewers do not see this comment.
ask-mistake-now = The check says "{ $title }". What did you expect your code to do there, and what have you tried?
ask-mistake = An earlier check said "{ $title }". What had you assumed, and what did you change?
ask-mistake-on = An earlier check said "{ $title }" on the input { $input }. What had you assumed, and what did you change?

ask-recursion = What does one call of your recursive function promise, and why do the calls end?
ask-key-idea = Which observation made the problem solvable?
ask-hardest-input = Which input is the hardest for your solution, and why does it still work?

prompt-link = Paste the problem's link here.
prompt-number = Write the problem's number here.
prompt-time = How long did it take you? Write it here, or pass --time "1h 20m".
prompt-algorithm = Which algorithm or data structure does your solution rest on?
prompt-reason = What in the problem made you choose this method?
prompt-approach = What did you try first, and how did you get from there to this solution?
prompt-description = Add your own words wherever a reviewer might stumble.
prompt-example = In one sentence: which work is done again and again?
prompt-base-case = When does the work stop, and why is it right to stop then?
prompt-pseudocode = Say what each step is for, in your own words.
prompt-point = Which conditions of the problem must a reader not miss?
prompt-complexity = How do time and memory grow with the input, and why?
prompt-model-cost = For comparison only, the cost of the model solution and not of yours: { $cost }
prompt-references = Link anything that helped you, or delete this section.
prompt-notice = Anything to ask the reviewers, or to try again later? If not, delete this section.
