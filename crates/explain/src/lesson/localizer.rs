//! Builds the parts of a lesson in one language.

use puri_base::{Lang, Message, msg};

use super::{Block, Figure, Listing, Section, SectionKind};
use crate::Prose;
use crate::scene::Stage;

#[derive(Clone, Copy)]
pub struct Localizer(pub Lang);

impl Localizer {
    pub fn prose(self, message: Message) -> Prose {
        Prose::new(&message, self.0)
    }

    pub fn text(self, message: Message) -> Block {
        Block::Text(self.prose(message))
    }

    /// One list from messages that have an item a line.
    pub fn bullets(self, messages: impl IntoIterator<Item = Message>) -> Block {
        Block::Bullets(messages.into_iter().flat_map(|message| Prose::lines(&message, self.0)).collect())
    }

    pub fn table(self, head: impl IntoIterator<Item = Message>, rows: Vec<Vec<Prose>>) -> Block {
        Block::Table { head: head.into_iter().map(|message| self.prose(message)).collect(), rows }
    }

    pub fn figure(self, caption: Message, stage: Stage) -> Figure {
        Figure { caption: self.prose(caption), stage }
    }

    /// Pseudo code and its first call, with blank lines between the pieces.
    pub fn listing(self, pieces: &[Message], first_call: Option<String>) -> Listing {
        let pieces: Vec<_> = pieces.iter().map(|piece| piece.text(self.0)).chain(first_call).collect();
        Listing::pseudo(&pieces.join("\n\n"))
    }

    /// A section under the usual title for its kind.
    pub fn section(self, kind: SectionKind, blocks: Vec<Block>) -> Section {
        self.titled(kind, msg!(format!("title-{}", kind.name())), blocks)
    }

    pub fn titled(self, kind: SectionKind, title: Message, blocks: Vec<Block>) -> Section {
        Section { kind, title: self.prose(title), blocks, is_folded: false }
    }
}
