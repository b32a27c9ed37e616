//! The headline figures.

use crate::{Account, Study};
use wattstack_words::Words;

pub fn account(study: &Study, words: &Words) -> Account {
    let report = &study.rack;
    let mut account = Account::default();
    account.figure(words, "pue", words.ratio(report.pue));
    account.figure(words, "tue", words.ratio(report.tue));
    if words.expert {
        account.figure(words, "itue", words.ratio(report.itue));
        account.figure(words, "pue_floor", words.ratio(report.pue_floor));
    }
    account.figure(words, "facility_kw", words.kw(report.facility));
    if words.expert {
        account.figure(words, "meter_kw", words.kw(report.meter));
        account.figure(words, "it_kw", words.kw(report.it));
        account.figure(words, "compute_kw", words.kw(report.compute));
    }
    account
}
