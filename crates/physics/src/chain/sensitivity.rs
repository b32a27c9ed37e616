//! What a better stage is worth.

use crate::units::{Efficiency, Power};
use serde::Serialize;

/// The power saved by a better stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Saving {
    /// In the chain itself.
    #[serde(rename = "direct_kw")]
    pub direct: Power,
    /// In cooling, because that much less heat is made.
    #[serde(rename = "cooling_kw")]
    pub cooling: Power,
}

/// The saving when one stage of a chain that draws `input` goes `from` one efficiency `to` another.
///
/// It is `ΔP·(1 + α/COP)`. Multiplying by the PUE as well would count the cooling twice.
///
/// ```
/// # use wattstack_physics::{chain::saving, units::*};
/// let input = Power::from_kw(1000.0 / (0.990 * 0.985 * 0.984));
/// let saved = saving(input, Efficiency::from_fraction(0.990), Efficiency::from_fraction(0.993), 1.0, 4.0);
/// assert!((saved.direct.kw() - 3.149).abs() < 5e-4 && (saved.cooling.kw() - 0.787).abs() < 5e-4);
/// ```
pub fn saving(input: Power, from: Efficiency, to: Efficiency, cooled_share: f64, cop: f64) -> Saving {
    let direct = input * (1.0 - from.fraction() / to.fraction());
    Saving { direct, cooling: direct * (cooled_share / cop) }
}

/// How much more the UPS carries when the fans' share of the boards' power goes `from` one value `to` another.
///
/// ```
/// assert_eq!((wattstack_physics::chain::fan_ups_share(0.02, 0.10) * 100.0).round(), 8.0);
/// ```
pub fn fan_ups_share(from: f64, to: f64) -> f64 {
    (1.0 + to) / (1.0 + from) - 1.0
}
