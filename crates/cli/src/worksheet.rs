//! `wattstack worksheet`.

use crate::failure::Failure;
use crate::input::{self, text};
use clap::ArgMatches;
use std::io::Write;
use wattstack_lessons::{Attempt, BUILT_IN, Lesson, MAX_LESSON_BYTES, built_in, worksheets};
use wattstack_words::Words;

pub fn run(args: &ArgMatches, words: &Words, out: &mut dyn Write) -> Result<(), Failure> {
    // Students read these, so they use the Beginner view's words.
    let words = &mut words.clone();
    words.expert = false;
    let name = text(args, "lesson").unwrap_or_default();
    let lesson = match built_in(name) {
        Some(lesson) => lesson,
        None if name == "-" || name.contains(['.', '/', '\\']) => Lesson::parse(&input::bytes(name, MAX_LESSON_BYTES)?)
            .map_err(|error| input::blame(name, &error.in_words(words)))?,
        None => return Err(format!("There is no lesson “{name}”. Give a file, or one of: {}.", names()).into()),
    };
    let numbered = (1..=args.get_one::<u16>("students").copied().unwrap_or(0)).map(|number| number.to_string());
    let mut seeds: Vec<String> = args.get_many("seed").into_iter().flatten().cloned().chain(numbered).collect();
    if seeds.is_empty() {
        seeds.push(String::new());
    }
    let deal = |seed: &String| {
        Attempt::new(lesson.clone(), seed)
            .map_err(|error| input::blame(name, &format!("seed “{seed}”: {}", error.in_words(words))))
    };
    let attempts = seeds.iter().map(deal).collect::<Result<Vec<_>, _>>()?;
    Ok(write!(out, "{}", worksheets(&attempts.iter().collect::<Vec<_>>(), args.get_flag("key"), words))?)
}

pub fn names() -> String {
    BUILT_IN.iter().map(|(id, _)| *id).collect::<Vec<_>>().join(", ")
}
