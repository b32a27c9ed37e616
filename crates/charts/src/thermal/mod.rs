//! The cooling loop's exhibits.

mod affinity;
mod hazards;
mod ladder;
mod map;

use crate::Exhibit;

pub use hazards::EXHIBIT as HAZARDS;

pub const ALL: &[&Exhibit] = &[&ladder::EXHIBIT, &affinity::EXHIBIT, &map::EXHIBIT, &hazards::EXHIBIT];
