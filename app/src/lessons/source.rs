//! Finds the lesson that a link names: a built-in one, the teacher's own, or a file on this site.

use super::run::Run;
use crate::app::App;
use crate::ui;
use leptos::prelude::*;
use wasm_bindgen::closure::Closure;
use wattstack_charts::Tone;
use wattstack_lessons::{Attempt, BUILT_IN, Lesson, MAX_LESSON_BYTES};
use wattstack_words::say;

/// The name of the lesson that was last opened from a file.
pub const OWN: &str = "own";

pub fn own_key() -> String {
    ["lesson-text/", OWN].concat()
}

#[derive(Clone)]
enum Source {
    Fetching,
    /// The catalogue's key for why.
    Missing(&'static str),
    Found(Vec<u8>),
}

pub fn view(app: App, name: &str, seed: &str) -> AnyView {
    let built_in = BUILT_IN.iter().find(|(id, _)| id.eq_ignore_ascii_case(name));
    let (name, seed) = (built_in.map_or(name, |(id, _)| id).to_owned(), seed.to_owned());
    let text =
        built_in.map(|(_, text)| String::from(*text)).or_else(|| app.host().recall(&own_key()).filter(|_| name == OWN));
    let source = RwSignal::new(match text {
        Some(text) => Source::Found(text.into()),
        None if name.contains(['.', '/']) => Source::Fetching,
        None => Source::Missing("lesson.unknown"),
    });
    if matches!(source.get_untracked(), Source::Fetching) {
        let done = move |bytes: Option<Vec<u8>>| {
            drop(source.try_set(bytes.map_or(Source::Missing("lesson.unfetched"), Source::Found)))
        };
        app.host().fetch_file(&name, MAX_LESSON_BYTES, Closure::once_into_js(done));
    }

    ui::dynamic(move || {
        let (source, words) = (source.get(), app.words_now());
        let refusal = match source {
            Source::Fetching => return ui::paragraph("card loading", app.word("loading")),
            Source::Missing(key) => say!(words, key, name = name),
            Source::Found(bytes) => match Lesson::read(&bytes).and_then(|lesson| Attempt::new(lesson, &seed)) {
                Ok(attempt) => return untrack(|| Run::new(app, &name, attempt).view()),
                Err(error) => error.in_words(&words),
            },
        };
        app.tell(Tone::Bad, words.get("lesson.broken"), vec![refusal]);
        untrack(|| super::menu(app))
    })
}
