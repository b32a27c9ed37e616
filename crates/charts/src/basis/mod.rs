//! The Design lab's exhibits.

mod audit;
mod cascade;
mod checkpoints;
pub mod document;
mod matrix;
mod ramp;
mod spending;

use crate::{Exhibit, Ink, Study};
use wattstack_physics::basis::{self, Line, Sheet, Standing};

use wattstack_words::Words;

pub use document::EXHIBIT as SHEET;

pub const ALL: &[&Exhibit] = &[
    &cascade::EXHIBIT,
    &matrix::EXHIBIT,
    &SHEET,
    &ramp::EXHIBIT,
    &audit::EXHIBIT,
    &checkpoints::EXHIBIT,
    &spending::EXHIBIT,
];

impl Study {
    pub fn sheet(&self) -> &Sheet {
        self.sheet.get_or_init(|| basis::sheet(&self.scenario, self.weather()))
    }

    /// The design's figures, as `wattstack basis` prints them.
    pub fn basis_json(&self) -> serde_json::Value {
        let mut json = serde_json::json!(self.sheet());
        json["audit"] = serde_json::json!(basis::audit(&self.scenario));
        json["project"] = self.project.trim().into();
        json["signers"] = document::signers(self).collect();
        json
    }
}

fn option(line: Line, id: &str, words: &Words) -> String {
    words.named(line.id(), id)
}

fn kw(kw: f64, words: &Words) -> String {
    words.with_unit(words.trimmed(kw, 1), "kw")
}

fn mw(mw: f64, words: &Words) -> String {
    words.with_unit(words.rounded(mw), "mw")
}

fn ink_of(standing: Standing) -> Ink {
    match standing {
        Standing::Fits => Ink::Silicon,
        Standing::Short => Ink::Bad,
        _ => Ink::Server,
    }
}
