//! The power chain's exhibits.

mod busbar;
mod cases;
mod curves;
mod load;
mod metering;
mod one_line;
mod tornado;

use crate::{Exhibit, Ink, Paint};
use wattstack_physics::chain::Stage;

pub const ALL: &[&Exhibit] = &[
    &one_line::EXHIBIT,
    &curves::EXHIBIT,
    &load::EXHIBIT,
    &metering::EXHIBIT,
    &busbar::EXHIBIT,
    &tornado::EXHIBIT,
    &cases::EXHIBIT,
];

/// A stage's colour in the bar.
fn paint_of(stage: Stage) -> Paint {
    if matches!(stage, Stage::Vrm | Stage::Psu) { Ink::Server } else { Ink::Building }.into()
}
