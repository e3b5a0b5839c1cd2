mistake-float-precision-title = 정확한 값이 필요한 곳에 실수형 계산을 썼습니다
mistake-float-precision-hint = 결과가 실수형으로 나오는 계산을 찾고, 그 값이 의도한 값과 정확히 같은지 확인해 보세요.
mistake-float-precision-why = 실수형은 소수 부분이 남는 데다 정밀도에도 한계가 있어서, 의도한 값과 달라집니다.

mistake-array-too-small-title = 배열이 너무 작습니다
mistake-array-too-small-hint = 가장 큰 인덱스가 얼마이고, 배열은 몇 칸인지 따져 보세요.
mistake-array-too-small-why = 배열을 만들 때 잡은 것보다 더 많은 칸이 필요합니다.

mistake-shared-rows-title = 모든 행이 같은 행을 가리킵니다
mistake-shared-rows-hint = 한 칸만 바꾼 뒤 배열 전체를 출력해서, 몇 칸이 바뀌었는지 확인해 보세요.
mistake-shared-rows-why = 행을 하나만 만들어 모든 자리에 넣었기 때문에, 한 행을 바꾸면 모든 행이 함께 바뀝니다.

mistake-shallow-copy-title = 복사본이 원본과 내용을 공유합니다
mistake-shallow-copy-hint = 복사본을 바꾼 뒤 원본을 출력해서, 그대로인지 확인해 보세요.
mistake-shallow-copy-why = 두 이름이 같은 데이터를 가리켜서, 한쪽을 바꾸면 다른 쪽도 바뀝니다.

mistake-identity-comparison-title = 값이 아니라 같은 객체인지를 비교했습니다
mistake-identity-comparison-hint = 서로 다른 두 객체에 같은 값이 들어 있으면 비교 결과가 어떻게 될지 생각해 보세요.
mistake-identity-comparison-why = 양쪽이 같은 객체인지만 확인하는 비교라서, 값이 같아도 다르다고 나올 수 있습니다.

mistake-text-sort-title = 수를 문자열로 다뤘습니다
mistake-text-sort-hint = 이 프로그램에서는 9와 10 중 어느 쪽이 앞에 오는지 확인해 보세요.
mistake-text-sort-why = 문자열은 앞 글자부터 비교하므로 "10"이 "9"보다 앞에 옵니다.

mistake-missing-global-title = 함수 안에서 바꾼 값이 바깥에 반영되지 않습니다
mistake-missing-global-hint = 함수가 값을 넣는 변수와 바깥에서 읽는 변수가 같은 변수인지 확인해 보세요.
mistake-missing-global-why = 함수 안에 이름만 같은 지역 변수가 따로 생겨서, 바깥 변수는 바뀌지 않습니다.

mistake-result-dropped-title = 호출한 결과를 쓰지 않고 버립니다
mistake-result-dropped-hint = 함수가 반환한 값이 어디로 가는지 따라가 보세요.
mistake-result-dropped-why = 호출해서 값을 구해 놓고, 저장하지도 반환하지도 않습니다.

mistake-unstripped-newline-title = 입력 끝의 줄바꿈 문자까지 읽었습니다
mistake-unstripped-newline-hint = 읽은 문자열의 길이를 출력해서, 생각한 길이와 같은지 확인해 보세요.
mistake-unstripped-newline-why = 읽은 문자열 끝에 줄바꿈 문자가 남아 있어서, 이것까지 데이터로 취급합니다.
