## These stand in comments.

ask-intro = 아래 질문에서 한두 개를 골라 자신의 말로 답해 보세요. 이 주석은 리뷰어에게 보이지 않습니다.
ask-mistake-now = 이번 검사 결과는 "{ $title }"입니다. 그 부분이 어떻게 동작할 것이라고 생각했고, 무엇을 시도해 보았나요?
ask-mistake = 이전 검사 결과는 "{ $title }"였습니다. 무엇을 잘못 생각했고, 어떻게 고쳤나요?
ask-mistake-on = 이전 검사 결과는 "{ $title }"였습니다(반례: { $input }). 무엇을 잘못 생각했고, 어떻게 고쳤나요?

ask-recursion = 재귀 호출 하나가 맡는 일은 무엇이고, 호출은 왜 반드시 끝나나요?
ask-key-idea = 어떤 점을 알아차리고 나서 문제가 풀렸나요?
ask-hardest-input = 이 풀이에 가장 까다로운 입력은 무엇이고, 그 입력에서도 왜 맞나요?

prompt-link = 문제 링크를 붙여 넣으세요.
prompt-number = 문제 번호를 적으세요.
prompt-time = 푸는 데 걸린 시간을 적으세요. --time "1시간 20분"처럼 넘겨도 됩니다.
prompt-algorithm = 풀이의 바탕이 된 알고리즘이나 자료구조를 적어 보세요.
prompt-reason = 문제의 어떤 점을 보고 이 방법을 골랐는지 적어 보세요.
prompt-approach = 처음에 무엇을 시도했고, 어떻게 지금의 풀이에 이르렀는지 적어 보세요.
prompt-description = 리뷰어가 헷갈릴 만한 곳에 자신의 설명을 덧붙여 보세요.
prompt-example = 어떤 일이 되풀이되는지 한 문장으로 적어 보세요.
prompt-base-case = 언제 멈추는지, 왜 그때 멈춰도 되는지 적어 보세요.
prompt-pseudocode = 각 단계가 무엇을 위한 것인지 자신의 말로 적어 보세요.
prompt-point = 문제에서 놓치면 안 되는 조건을 적어 보세요.
prompt-complexity = 입력이 커질 때 시간과 메모리가 어떻게 늘어나는지, 이유와 함께 적어 보세요.
prompt-model-cost = 내 코드가 아닌 모범 답안의 복잡도이니 참고만 하세요. { $cost }
prompt-references = 도움이 된 자료의 링크를 적으세요. 없으면 이 항목을 지우세요.
prompt-notice = 리뷰어에게 묻고 싶은 것이나 다시 풀어 볼 계획을 적으세요. 없으면 이 항목을 지우세요.
