//! What a section of a template is about, and the headings that say so.

use std::collections::HashMap;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::template::without_tags;

/// The names are those of the settings file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Number,
    Title,
    Link,
    Language,
    Time,
    Verdict,
    RunTime,
    Memory,
    Code,
    Algorithm,
    BaseCase,
    Pseudocode,
    Example,
    Solution,
    Description,
    Approach,
    Reason,
    Point,
    Complexity,
    References,
    Notice,
    Learned,
    /// Left as it is, like a heading that is not known.
    Keep,
}

/// Who writes a section, which decides what becomes of its placeholders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    /// Every placeholder is replaced.
    Puri,
    /// Comments stay, as guidance for what the learner adds.
    Both,
    /// Every placeholder stays.
    Learner,
}

impl Topic {
    pub fn author(self) -> Author {
        use Topic::*;
        match self {
            Number | Title | Link | Language | Time | Verdict | RunTime | Memory | Code => Author::Puri,
            Algorithm | BaseCase | Pseudocode | Example | Solution | Description | Approach => Author::Both,
            Complexity => Author::Both,
            Reason | Point | References | Notice | Learned | Keep => Author::Learner,
        }
    }

    /// Whether a few words after a label can answer it.
    pub fn fits_a_line(self) -> bool {
        matches!(self, Self::Algorithm | Self::Complexity)
            || self.author() == Author::Puri && self != Self::Code
    }

    pub fn names_problem(self) -> bool {
        matches!(self, Self::Number | Self::Title | Self::Link)
    }

    /// Whether its section is meant for the solution at length.
    pub fn is_roomy(self) -> bool {
        matches!(self, Self::Code | Self::Pseudocode | Self::Solution | Self::Description | Self::Approach)
    }
}

/// Whole headings only: "문제 설명" is not "설명", and "이슈 번호" is not "번호".
const KNOWN: [(Topic, &str); 23] = [
    (Topic::Number, "번호, 문제 번호, 백준 번호, number, problem number, problem no"),
    (Topic::Title, "문제 제목, 문제 이름, 문제명, 제목, problem title, problem name, title"),
    (
        Topic::Link,
        "문제 링크, 링크, 문제, 문제 정보, 문제 주소, 문제 출처, 푼 문제, 문제 URL, 백준 링크, problem link, link, problem, url",
    ),
    (Topic::Language, "언어, 사용 언어, 풀이 언어, language"),
    (Topic::Time, "소요된 시간, 소요 시간, 걸린 시간, 풀이 시간, time spent, time taken"),
    (Topic::Verdict, "정답 여부, 성공 여부, 해결 여부, 통과 여부, 채점 결과, 결과, verdict, result, solved"),
    (Topic::RunTime, "실행 시간, 수행 시간, run time, running time"),
    (Topic::Memory, "메모리, 메모리 사용량, memory"),
    (
        Topic::Code,
        "코드, 소스 코드, 작성한 코드, 내 코드, 코드 보기, 전체 코드, 풀이 코드, 제출 코드, 정답 코드, code, source code",
    ),
    (
        Topic::Algorithm,
        "알고리즘, 사용한 알고리즘, 사용 알고리즘, 알고리즘 분류, 알고리즘 유형, 문제의 종류, 문제 유형, \
         문제 분류, 분류, 유형, algorithm, kind of problem",
    ),
    (Topic::BaseCase, "탈출 조건, 종료 조건, 기저 조건, base case, exit condition"),
    (Topic::Pseudocode, "수도 코드, 슈도 코드, 의사 코드, pseudo code, sudo code, outline"),
    (Topic::Example, "어떤 반복이 있는가, 예시, 실행 과정, 동작 과정, what repeats, example, worked example"),
    (Topic::Solution, "풀이, 풀이 설명, 풀이 과정, 풀이 방법, 문제 풀이, solution, how I solved it"),
    (Topic::Description, "설명, 코드 설명, description, explanation, walkthrough"),
    (Topic::Approach, "접근 과정, 접근 방법, 접근 방식, 접근, 풀이 아이디어, 아이디어, approach, idea"),
    (Topic::Reason, "이유, why"),
    (Topic::Point, "핵심, 포인트, 핵심 포인트, point, points, key point, key points"),
    (
        Topic::Complexity,
        "시간 복잡도, 복잡도, 시간/공간 복잡도, complexity, time complexity, time and space complexity",
    ),
    (Topic::References, "참고 자료, 참고, 레퍼런스, references, reference"),
    (Topic::Notice, "주의 사항, 특이 사항, notice, notes"),
    (
        Topic::Learned,
        "새롭게 알게 된 내용, 새롭게 알게 된 것, 새롭게 알게 된 점, 새로 알게 된 것, 새로 알게 된 점, 알게 된 점, \
         배운 점, 배운 것, 느낀 점, 어려웠던 점, 어려웠던 부분, 소감, 후기, 회고, \
         what I learned, what I learnt, lessons learned, TIL",
    ),
    (Topic::Keep, "이슈 넘버, 이슈 번호, 관련 이슈, issue, issue number"),
];

/// The known headings, and those that a group added.
#[derive(Clone, Debug)]
pub struct Headings(HashMap<String, Topic>);

impl Default for Headings {
    fn default() -> Self {
        let each =
            |&(topic, names): &(Topic, &'static str)| names.split(',').map(move |name| (key(name), topic));
        Self(KNOWN.iter().flat_map(each).collect())
    }
}

impl Headings {
    pub fn add(&mut self, heading: &str, topic: Topic) {
        self.0.insert(key(heading), topic);
    }

    /// A remark in round brackets, as in "코드 (선택)", is no part of the name.
    pub fn topic(&self, heading: &str) -> Option<Topic> {
        let remark = heading.trim_end_matches(|c| c != ')' && !is_letter(c)).ends_with(')');
        let short = heading.rsplit_once('(').filter(|_| remark).map(|(name, _)| name);
        let unnumbered = heading.replace(|c: char| c.is_ascii_digit(), "");
        let keys = [Some(heading), short, Some(&unnumbered)].into_iter().flatten().map(key);
        let whole = keys.filter(|key| !key.is_empty()).find_map(|key| self.0.get(&key).copied());
        whole.or_else(|| self.is_problem_s_name(heading).then_some(Topic::Link))
    }

    /// "문제 번호 및 제목" and "Number / Title" ask for what the link's text holds.
    fn is_problem_s_name(&self, heading: &str) -> bool {
        let mut pieces = heading.split(['/', '&', ',', '·', '및']);
        pieces.all(|piece| self.0.get(&key(piece)).is_some_and(|topic| topic.names_problem()))
    }

    /// The topic of a label or a placeholder, if a few words can answer it.
    pub fn fact(&self, label: &str) -> Option<Topic> {
        self.topic(&without_tags(label)).filter(|topic| topic.fits_a_line())
    }
}

/// A heading without its emoji, numbering, spaces, punctuation and letter case.
pub fn key(heading: &str) -> String {
    let kept = heading.nfc().filter(|&c| is_letter(c) || c.is_ascii_digit());
    kept.skip_while(char::is_ascii_digit).flat_map(char::to_lowercase).collect()
}

/// Unicode counts some emoji, such as ℹ and 🅰, as letters.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !matches!(character, '\u{2100}'..='\u{24ff}' | '\u{1f100}'..='\u{1f1ff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_headings_of_real_templates_are_known() {
        use Topic::*;
        let seen = [
            (Link, "🔗 문제 링크|ℹ️ 문제링크|1. Problem Link"),
            (Time, "✔️ 소요된 시간|소요 시간|⏰소요시간"),
            (Pseudocode, "✨ 수도 코드|Pseudo-code"),
            (Approach, "접근 과정|2️⃣ 풀이 아이디어"),
            (Solution, "풀이|풀이 설명|🔐풀이 과정"),
            (Algorithm, "알고리즘"),
            (Code, "소스코드|코드|코드 (선택)|\u{110f}\u{1169}\u{1103}\u{1173}"),
            (Complexity, "시간복잡도|시간/공간 복잡도"),
            (Number, "#️⃣ Number"),
            (Verdict, "🏆정답여부"),
            (References, "참고자료"),
            (Point, "🔥Point"),
            (Description, "📌Description"),
            (Notice, "🔔Notice"),
            (Learned, "📚 새롭게 알게된 내용|새롭게 알게 된 것"),
            (Keep, "이슈넘버"),
        ];
        let headings = Headings::default();
        for (topic, names) in seen {
            names.split('|').for_each(|name| assert_eq!(headings.topic(name), Some(topic), "{name}"));
        }
        for unknown in ["문제 설명", "코드 리뷰 요청", "코드(main)를 고쳤습니다", "Checklist", "🎉", ""]
        {
            assert_eq!(headings.topic(unknown), None, "{unknown}");
        }
    }

    #[test]
    fn no_heading_has_two_topics() {
        let names: usize = KNOWN.iter().map(|(_, names)| names.split(',').count()).sum();
        assert_eq!(Headings::default().0.len(), names);
    }
}
