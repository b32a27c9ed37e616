//! Hazards and impossibilities, in words.

use crate::{Account, Tone};
use wattstack_physics::units::{Power, Temperature};
use wattstack_physics::{Finding, Issue};
use wattstack_words::{Words, say};

pub fn add<'a>(account: &mut Account, findings: impl IntoIterator<Item = &'a Finding>, words: &Words) {
    for finding in findings {
        let show = |number: f64| match finding.issue {
            Issue::BusbarOverloaded => words.with_unit(words.fixed(number, 0), "a"),
            Issue::CoolantTooWarm | Issue::ChipTooHot | Issue::WaterTooWarm | Issue::Condensation => {
                words.temperature(Temperature::from_c(number))
            }
            Issue::TankOverloaded | Issue::HeavyRack | Issue::HeatToRoom => words.power(Power::from_kw(number)),
            Issue::Convection => words.watts(Power::from_w(number)),
            _ => words.percent(number, 0),
        };
        let text = say!(
            words,
            &["finding.", finding.issue.id()].concat(),
            value = show(finding.value),
            limit = show(finding.limit)
        );
        account.note(if finding.fatal { Tone::Bad } else { Tone::Warning }, text);
    }
}
