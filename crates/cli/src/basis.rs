//! `wattstack basis`.

use crate::failure::Failure;
use crate::input::text;
use crate::output;
use clap::ArgMatches;
use std::io::Write;
use wattstack_charts::basis::{ALL, SHEET, document};
use wattstack_physics::Scenario;
use wattstack_words::Words;

pub fn run(args: &ArgMatches, words: &Words, out: &mut dyn Write) -> Result<(), Failure> {
    let mut study = crate::site::study(args, Scenario::default(), words)?;
    [study.project, study.signers] = ["project", "signers"].map(|name| text(args, name).unwrap_or_default().into());
    let whole_sheet = output::picture(args, ALL).is_none_or(|exhibit| *exhibit == SHEET);
    match text(args, "format").unwrap_or_default().to_ascii_lowercase().as_str() {
        "markdown" => Ok(write!(out, "{}", document::as_markdown(&study, words))?),
        "csv" if whole_sheet => Ok(write!(out, "{}", document::as_csv(&study, words))?),
        _ => output::lab(
            out,
            args,
            &output::Lab { all: ALL, picture: ALL[0], text: &[&SHEET], json: &|| study.basis_json() },
            &study,
            words,
        ),
    }
}
