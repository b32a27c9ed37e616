//! Reads what the command line names.

use clap::ArgMatches;
use std::fs::File;
use std::io::{self, Read};
use wattstack_physics::{MAX_SCENARIO_BYTES, Param, Scenario, Value};
use wattstack_words::Words;

/// A text option's value, if the subcommand has that option and it was given.
pub fn text<'a>(args: &'a ArgMatches, name: &str) -> Option<&'a str> {
    args.try_get_one::<String>(name).ok().flatten().map(String::as_str)
}

/// Reads a file, or standard input for `-`. It stops one byte past `limit`, which is enough to refuse it.
pub fn bytes(path: &str, limit: usize) -> Result<Vec<u8>, String> {
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|error| blame(path, &error.to_string()))
}

/// A message about a file, led by the file's name.
pub fn blame(path: &str, message: &str) -> String {
    format!("{}: {message}", if path == "-" { "standard input" } else { path })
}

pub fn scenario_file(path: &str, words: &Words) -> Result<Scenario, String> {
    Scenario::from_json(&bytes(path, MAX_SCENARIO_BYTES)?).map_err(|error| blame(path, &words.error(&error)))
}

/// The scenario file, or else `base`, with the flags applied over it.
pub fn scenario(args: &ArgMatches, base: Scenario, words: &Words) -> Result<Scenario, String> {
    let mut scenario = text(args, "file").map_or(Ok(base), |path| scenario_file(path, words))?;
    for param in Param::all() {
        if let Some(given) = text(args, param.key()) {
            scenario.set(param, Value::Text(given)).map_err(|error| words.error(&error))?;
        }
    }
    Ok(scenario)
}
