//! The containers that are drawn beside a jump board: its visited marks, and its stack or queue.

use super::{Data, MarkKind, Playback, Shape, View};

impl Playback<'_> {
    /// [`Playback::view`] for a puzzle's steps, which draw the board themselves and have no use for scalars.
    pub fn beside_board(&mut self, shown: &[String], includes_all: bool) -> View {
        if !shown.is_empty() {
            return self.view(shown, includes_all);
        }
        let names = self.data.searching_containers();
        let mut view = self.view(&names, includes_all);
        view.variables.iter_mut().for_each(|scalar| scalar.is_chosen &= !names.is_empty());
        // Where nothing was recognised, the usual choice stands.
        if names.is_empty() && !self.data.program.featured.is_empty() {
            view.panels.iter_mut().for_each(|panel| panel.is_chosen = false);
        }
        view.variables.retain(|scalar| scalar.is_chosen || includes_all);
        view.panels.retain(|panel| panel.is_chosen || includes_all);
        // The board says where the search stands. A guess from the indexes in the source could contradict it.
        for panel in &mut view.panels {
            panel.marks.retain(|mark| mark.kind != MarkKind::Current);
        }
        view
    }
}

impl Data {
    /// The featured containers after the first, which is the board.
    fn searching_containers(&self) -> Vec<String> {
        let name_of = |variable: &u32| &self.program.variables[*variable as usize].name;
        // A home-made queue is known by a method or a field, so the object that has it is drawn.
        let object = self.ranking.iter().find(|it| self.roles[**it as usize].shape == Some(Shape::Map));
        let mut names = Vec::new();
        for name in self.program.featured.iter().skip(1) {
            let is_variable = self.ranking.iter().any(|variable| name_of(variable) == name);
            names.push(object.filter(|_| !is_variable).map_or(name, name_of).clone());
        }
        names
    }
}
