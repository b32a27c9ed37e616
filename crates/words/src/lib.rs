//! Every word that Wattstack shows, and its numbers in the reader's style and units.
//!
//! This crate serves the `wattstack` command and the page, and changes with them: it is not a stable API.

mod catalogue;
mod numbers;
mod params;
mod quantities;

pub use catalogue::{ALL, Catalogue, RACK, glossary};
pub use numbers::NumberStyle;

use std::sync::Arc;

/// Marks a key that the catalogue lacks, so that tests and translators can find it.
pub const MISSING: char = '⟦';

/// How to address one reader.
#[derive(Clone)]
pub struct Words {
    catalogue: Arc<Catalogue>,
    pub numbers: NumberStyle,
    /// US customary units in place of SI.
    pub us_units: bool,
    /// Technical terms in place of plain words.
    pub expert: bool,
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        (self.numbers, self.us_units, self.expert) == (other.numbers, other.us_units, other.expert)
            && Arc::ptr_eq(&self.catalogue, &other.catalogue)
    }
}

/// `say!(words, "key", name = text, …)` fills the `{name}` gaps of a catalogue entry.
#[macro_export]
macro_rules! say {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.fill($key, &[$((stringify!($name), AsRef::<str>::as_ref(&$value))),*])
    };
}

impl Words {
    pub fn new(catalogue: Arc<Catalogue>) -> Self {
        Self { catalogue, numbers: NumberStyle::default(), us_units: false, expert: false }
    }

    /// The whole English catalogue, for a beginner.
    pub fn english() -> Self {
        Self::new(Arc::new(Catalogue::new(ALL)))
    }

    /// The entry for `key` if there is one. A beginner gets `key.plain` where that exists.
    pub fn find(&self, key: &str) -> Option<&str> {
        self.catalogue.get(key, !self.expert)
    }

    pub fn get(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// The entry `group.id`.
    pub fn of(&self, group: &str, id: &str) -> String {
        self.get(&[group, id].join("."))
    }

    /// The entry `group.id.aspect`.
    pub fn about(&self, group: &str, id: &str, aspect: &str) -> String {
        self.get(&[group, id, aspect].join("."))
    }

    /// The entry for `key` with its gaps filled. What goes into a gap is never searched for more gaps.
    pub fn fill(&self, key: &str, gaps: &[(&str, &str)]) -> String {
        let Some(mut rest) = self.find(key) else { return format!("{MISSING}{key}⟧") };
        let mut text = String::with_capacity(rest.len() + 16);
        while let Some((before, after)) = rest.split_once('{') {
            text += before;
            let (name, after) = after.split_once('}').unwrap_or((after, ""));
            match gaps.iter().find(|(gap, _)| *gap == name) {
                Some((_, value)) => text += value,
                None => text += &format!("{MISSING}{name}⟧"),
            }
            rest = after;
        }
        text + rest
    }

    /// "a, b and c" or "a, b or c", as the `last` entry joins them.
    pub fn list(&self, items: &[String], last: &str) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [most @ .., end] => say!(self, last, most = most.join(", "), last = end),
        }
    }
}
