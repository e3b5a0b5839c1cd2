unknown-problem = `{ $name }`{ PARTICLE($name, "은") } 내장된 문제가 아닙니다
unknown-problem-help =
    전체 목록은 `puri problems`로 보세요. 이름이 비슷한 문제는 다음과 같습니다
    { $nearest }
    그 밖의 문제는 `puri init 폴더`로 준비하면 검사할 수 있습니다
    백준 문제 수천 개를 한 번에 추가하려면 `puri collection --help`를 보세요
shared-title = 제목이 `{ $name }`인 문제가 둘 이상입니다
shared-title-help =
    아래의 번호로 지정하세요
    { $problems }
