//! A JSON value whose unchanged parts are shared from frame to frame, and the patch between two.
//!
//! | Patch | Meaning |
//! | --- | --- |
//! | a string, number, boolean or null | that value |
//! | `[value]` | that list or record |
//! | `[dropped, items]` | a queue: the first `dropped` items go, and `items` join the end |
//! | `[at, removed, items]` | a splice |
//! | `{"key": patch}` | patches of some fields or items, and perhaps a list's new `length` |

use std::io::Write;
use std::rc::Rc;

/// How far a queue is looked for to have moved on in one step.
const MOST_DROPPED: usize = 4;

/// With `Eq`, an `Rc` compares addresses first, so a shared part costs nothing to compare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::page) enum Node {
    Null,
    Bool(bool),
    Integer(i64),
    Text(Rc<str>),
    List(Rc<Vec<Node>>),
    Record(Rc<Vec<(&'static str, Node)>>),
}

macro_rules! record {
    ($($name:ident: $value:expr),+ $(,)?) => {
        Node::Record(std::rc::Rc::new(vec![$((stringify!($name), Node::from($value))),+]))
    };
}
pub(super) use record;

macro_rules! from_integers {
    ($($integer:ty)+) => {$(
        impl From<$integer> for Node {
            fn from(number: $integer) -> Self {
                Self::Integer(number.try_into().unwrap_or(i64::MAX))
            }
        }
    )+};
}
from_integers!(u32 usize);

impl From<i64> for Node {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<bool> for Node {
    fn from(truth: bool) -> Self {
        Self::Bool(truth)
    }
}

impl From<&str> for Node {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Node {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl Node {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(Rc::new(items.into_iter().map(Into::into).collect()))
    }

    fn is_compound(&self) -> bool {
        matches!(self, Self::List(_) | Self::Record(_))
    }

    pub fn to_json(&self) -> String {
        let mut out = Vec::new();
        self.write(&mut out);
        String::from_utf8_lossy(&out).into_owned()
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        match self {
            Self::Null => out.extend(b"null"),
            Self::Bool(truth) => _ = write!(out, "{truth}"),
            Self::Integer(number) => _ = write!(out, "{number}"),
            Self::Text(text) => _ = serde_json::to_writer(out, &**text),
            Self::List(items) => write_items(items, out),
            Self::Record(fields) => {
                out.push(b'{');
                for (name, value) in fields.iter() {
                    _ = write!(out, "\"{name}\":");
                    value.write(out);
                    out.push(b',');
                }
                close(b'}', out);
            }
        }
    }

    /// Writes the patch that makes this of `old`.
    pub fn write_patch(&self, old: &Self, out: &mut Vec<u8>) {
        match (old, self) {
            (Self::List(old), Self::List(new)) => write_list_patch(old, new, out),
            (Self::Record(old), Self::Record(new))
                if old.iter().map(|it| it.0).eq(new.iter().map(|it| it.0)) =>
            {
                out.push(b'{');
                for ((name, was), (_, is)) in old.iter().zip(new.iter()).filter(|(was, is)| was.1 != is.1) {
                    _ = write!(out, "\"{name}\":");
                    is.write_patch(was, out);
                    out.push(b',');
                }
                close(b'}', out);
            }
            _ if self.is_compound() => write_items(std::slice::from_ref(self), out),
            _ => self.write(out),
        }
    }
}

fn write_list_patch(old: &[Node], new: &[Node], out: &mut Vec<u8>) {
    let is_flat = !old.iter().chain(new).any(Node::is_compound);
    let changed = || (0..new.len()).filter(|&index| old.get(index) != Some(&new[index]));
    if !is_flat || old.len() == new.len() && changed().count() <= (new.len() / 4).max(2) {
        out.push(b'{');
        for index in changed() {
            _ = write!(out, "\"{index}\":");
            new[index].write_patch(old.get(index).unwrap_or(&Node::Null), out);
            out.push(b',');
        }
        if new.len() < old.len() {
            _ = write!(out, "\"length\":{}", new.len());
        }
        return close(b'}', out);
    }
    let mut drops = 0..=MOST_DROPPED.min(old.len().saturating_sub(1));
    if let Some(dropped) = drops.find(|&dropped| new.starts_with(&old[dropped..])) {
        _ = write!(out, "[{dropped},");
        write_items(&new[old.len() - dropped..], out);
    } else {
        let head = old.iter().zip(new).take_while(|(was, is)| was == is).count();
        let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
        let tail = tails.take_while(|(was, is)| was == is).count();
        _ = write!(out, "[{head},{},", old.len() - head - tail);
        write_items(&new[head..new.len() - tail], out);
    }
    out.push(b']');
}

fn write_items(items: &[Node], out: &mut Vec<u8>) {
    out.push(b'[');
    for item in items {
        item.write(out);
        out.push(b',');
    }
    close(b']', out);
}

/// Ends a list or a record, in the place of its last comma.
fn close(bracket: u8, out: &mut Vec<u8>) {
    out.pop_if(|last| *last == b',');
    out.push(bracket);
}
