//! What a name means at each place in a Java or JavaScript source.

use std::collections::HashMap;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Variable(usize),
    /// A static field of Java's. It is shown as a variable that belongs to no call.
    Static(usize),
    /// A field of the one instance that runs a Java program, shown in the same way.
    Field(usize),
    /// A Java field that is shown as a part of `this`.
    Member,
    /// It is not recorded, but it hides any outer variable of the same name.
    Unrecorded,
}

#[derive(Default)]
pub(in crate::rewrite) struct Names(HashMap<String, Vec<(Range<usize>, Meaning)>>);

impl Names {
    pub(super) fn bind(&mut self, name: &str, scope: Range<usize>, meaning: Meaning) {
        self.0.entry(name.to_owned()).or_default().push((scope, meaning));
    }

    /// The narrowest scope wins.
    pub(super) fn resolve(&self, name: &str, byte: usize) -> Option<Meaning> {
        let in_reach = self.0.get(name)?.iter().filter(|(scope, _)| scope.contains(&byte));
        in_reach.min_by_key(|(scope, _)| scope.len()).map(|(_, meaning)| *meaning)
    }
}
