//! Letters as outlines, so that a picture needs no font where it is shown.

use std::fmt::Write as _;
use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_normalization::UnicodeNormalization;

/// Both fonts draw on a grid of this many units to the em.
pub(super) const UNITS: f32 = 1000.0;
/// The outline that makes a letter bold, in those units.
pub(super) const BOLD_STROKE: f32 = 36.0;

static FACES: LazyLock<[Face<'static>; 2]> = LazyLock::new(|| {
    let files: [&[u8]; 2] = [include_bytes!("../../fonts/sans.otf"), include_bytes!("../../fonts/mono.otf")];
    files.map(|file| Face::parse(file, 0).expect("the bundled fonts are sound"))
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Glyph {
    pub face: usize,
    pub id: u16,
}

/// The glyphs of a text, each with its width in ems. What the fonts lack in any form is spelt as an escape.
pub(super) fn shape(text: &str, mono: bool) -> Vec<(Glyph, f32)> {
    let find = |character: char| {
        let face = usize::from(mono && character.is_ascii());
        let id = FACES[face].glyph_index(character)?;
        let natural = f32::from(FACES[face].glyph_hor_advance(id)?) / UNITS;
        // Code is laid out in columns, two to a Hangul syllable.
        let is_hangul = ('가'..='힣').contains(&character);
        Some((Glyph { face, id: id.0 }, if mono && is_hangul { 1.0 } else { natural }))
    };
    let glyphs = |character: char| match find(character) {
        Some(glyph) => vec![glyph],
        // Uploaders write file names with thin spaces and full-width brackets.
        None => (character.nfkc().map(find).collect::<Option<_>>())
            .unwrap_or_else(|| character.escape_unicode().filter_map(find).collect()),
    };
    let mut shaped: Vec<(Glyph, f32)> = Vec::new();
    for character in text.nfc() {
        let first = shaped.len();
        shaped.extend(glyphs(character));
        // These are drawn two columns wide but count as one, so they borrow from their neighbours.
        if mono && first > 0 && matches!(character, '→' | '×') {
            shaped[first - 1..].iter_mut().for_each(|(_, width)| *width -= 0.25);
        }
    }
    shaped
}

/// SVG path data in font units, with y going down from the baseline.
pub(super) fn outline(glyph: Glyph) -> String {
    let mut path = Path(String::new());
    FACES[glyph.face].outline_glyph(GlyphId(glyph.id), &mut path);
    path.0
}

struct Path(String);

impl OutlineBuilder for Path {
    fn move_to(&mut self, x: f32, y: f32) {
        let _ = write!(self.0, "M{x} {}", -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let _ = write!(self.0, "L{x} {}", -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let _ = write!(self.0, "Q{x1} {} {x} {}", -y1, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let _ = write!(self.0, "C{x1} {} {x2} {} {x} {}", -y1, -y2, -y);
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_syllable_and_all_of_our_own_wording_has_a_glyph() {
        let crates = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let mut wording = String::new();
        for lang in ["en", "ko"] {
            for (name, file) in [
                ("explain", "steps"),
                ("explain", "lesson"),
                ("explain", "data"),
                ("models", "jump-tracing"),
                ("models", "hanoi-lesson"),
                ("models", "jump-lesson"),
            ] {
                wording += &std::fs::read_to_string(crates.join(format!("{name}/locales/{lang}/{file}.ftl")))
                    .unwrap();
            }
        }
        for character in wording.chars().filter(|&c| c != '\n').chain('가'..='힣') {
            assert!(FACES[0].glyph_index(character).is_some(), "{character:?}");
        }
    }

    #[test]
    fn decomposed_hangul_is_joined_and_a_missing_letter_is_spelt_out() {
        assert_eq!(shape("\u{110d}\u{1166}\u{11af}", false), shape("쩰", false));
        assert_eq!(shape("N\u{2005}\u{ff08}1\u{ff09}", false), shape("N (1)", false));
        assert_eq!(shape("😀", true), shape(r"\u{1f600}", true));
    }
}
