//! `wattstack campus`.

use crate::failure::Failure;
use crate::input::{self, text};
use crate::output;
use clap::ArgMatches;
use std::io::Write;
use std::sync::Arc;
use wattstack_charts::campus::ALL;
use wattstack_physics::campus::Trace;
use wattstack_physics::{MAX_DATA_BYTES, Scenario};
use wattstack_words::Words;

pub fn run(args: &ArgMatches, words: &Words, out: &mut dyn Write) -> Result<(), Failure> {
    let mut study = crate::site::study(args, Scenario::default(), words)?;
    if let Some(path) = text(args, "trace") {
        let trace = Trace::read(&input::bytes(path, MAX_DATA_BYTES)?);
        study.files.trace =
            Some((path.into(), Arc::new(trace.map_err(|error| input::blame(path, &words.read_error(&error)))?)));
    }
    let lab = output::Lab { all: ALL, picture: ALL[0], text: &ALL[..5], json: &|| study.campus_json(true) };
    output::lab(out, args, &lab, &study, words)
}
