//! A catalogue folder's `lesson.toml`: the input that its model solution steps through, and its traps.

use serde::Deserialize;

use crate::Problem;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonPlan {
    /// A small input on which every branch that matters runs.
    pub example: String,
    /// The variables to draw, most important first. None means all.
    #[serde(default)]
    pub show: Vec<String>,
    /// In the order of the pages' list of traps.
    #[serde(default)]
    pub traps: Vec<Trap>,
}

/// A mistake, and an input that exposes it. The right output is never stored.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trap {
    /// `<<TEXT*N>>` stands for TEXT N times.
    input: String,
    /// Texts of `solution.py`, each with what the mistake puts in its place.
    #[serde(default)]
    pub edits: Vec<(String, String)>,
    /// In place of edits, a file of the problem's folder.
    pub program: Option<String>,
    /// What the mistaken program prints, or else how it `ends`.
    pub prints: Option<String>,
    pub ends: Option<TrapEnding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TrapEnding {
    Error,
    TimeOut,
}

impl Problem {
    /// `None` where a model teaches the problem, and outside the catalogue.
    pub fn lesson_plan(&self) -> Option<LessonPlan> {
        let text = self.listing.as_ref()?.files.lesson?;
        Some(toml::from_str(text).expect("the tests read every folder"))
    }

    /// The small, telling input that its lesson steps through.
    pub fn lesson_example(&self) -> Option<String> {
        let example = self.lesson_plan()?.example;
        Some(format!("{}\n", example.trim_end_matches('\n')))
    }

    /// The text of its `solution.py`.
    pub fn model_solution(&self) -> Option<&'static str> {
        self.listing.as_ref()?.files.solution
    }
}

impl Trap {
    pub fn input(&self) -> String {
        self.input_with(|text, times| text.repeat(times))
    }

    /// The input, with each repeat spelt by `spell`.
    pub fn input_with(&self, spell: impl Fn(&str, usize) -> String) -> String {
        let (mut input, mut rest) = (String::new(), self.input.as_str());
        while let Some((before, after)) = rest.split_once("<<")
            && let Some((text, times, after)) = split_repeat(after)
        {
            input += before;
            input += &spell(&text.replace("\\n", "\n"), times);
            rest = after;
        }
        input + rest
    }
}

/// `TEXT*N>>REST` in its three parts. TEXT may hold `*` and `>` itself.
fn split_repeat(repeat: &str) -> Option<(&str, usize, &str)> {
    repeat.match_indices('*').find_map(|(star, _)| {
        let (times, rest) = repeat[star + 1..].split_once(">>")?;
        Some((&repeat[..star], times.parse().ok()?, rest))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_are_spelt_out_and_other_angle_brackets_stay() {
        for (written, meant) in [
            ("3\n<<1 *3>>\n", "3\n1 1 1 \n"),
            ("<<a\\n*2>><<*>*2>>!", "a\na\n*>*>!"),
            ("a << b * c >> d", "a << b * c >> d"),
        ] {
            let trap: Trap = toml::from_str(&format!("input = '''{written}'''")).unwrap();
            assert_eq!(trap.input(), meant);
        }
    }
}
