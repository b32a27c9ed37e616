//! A year's energy, in homes.

use crate::{Account, Study, Tone};
use wattstack_words::{Words, say};

pub fn account(study: &Study, words: &Words) -> Account {
    let (report, inputs) = (&study.rack, study.scenario.rack());
    let homes = words.fixed(report.homes, usize::from(report.homes < 9.95));
    let mut account = Account::new(say!(
        words,
        if inputs.racks() == 1.0 { "year.one" } else { "year.many" },
        load = words.percent(inputs.load(), 0),
        racks = words.fixed(inputs.racks(), 0),
        energy = words.energy(report.annual),
        homes = homes,
        power = words.power(report.facility * inputs.racks()),
    ));
    account.figure(words, "annual_mwh", words.with_unit(words.rounded(report.annual.mwh()), "mwh"));
    account.figure(words, "homes", homes);
    if words.expert {
        for key in ["year.densities", "year.national", "year.source"] {
            account.note(Tone::Source, words.get(key));
        }
    }
    account
}
