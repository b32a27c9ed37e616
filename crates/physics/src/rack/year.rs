//! A year's energy.

use crate::units::{Energy, Power};

/// An average year of 365.25 days.
pub const HOURS_PER_YEAR: f64 = 8766.0;
/// The electricity that an average US home uses.
pub const HOME_KWH_PER_YEAR: f64 = 10_800.0;

/// A year of `full` power at an average `load`.
///
/// ```
/// # use wattstack_physics::{rack::annual_energy, units::Power};
/// assert_eq!(annual_energy(Power::from_kw(100_000.0), 0.8).mwh().round(), 701_280.0);
/// ```
pub fn annual_energy(full: Power, load: f64) -> Energy {
    (full * load).over_hours(HOURS_PER_YEAR)
}

/// How many homes use `energy` in a year.
pub fn homes(energy: Energy) -> f64 {
    energy.mwh() * 1000.0 / HOME_KWH_PER_YEAR
}
