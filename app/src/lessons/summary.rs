//! The end of a lesson: the score, and the answers to hand in.

use super::run::Run;
use super::step::title;
use crate::ui;
use leptos::prelude::*;
use wattstack_lessons::{Progress, hand_in};

pub fn view(run: Run) -> AnyView {
    let app = run.app;
    let score = app.text(move |words| run.attempt.read_value().score_text(&run.progress.read(), words));
    let export = move || {
        let text = hand_in(&run.attempt.read_value(), &run.progress.read_untracked(), &app.words_now());
        app.host().save("my-answers.txt", &text);
    };
    let erase = move || {
        run.record(&|progress| *progress = Progress::default());
        run.go(0);
    };
    let actions = vec![
        ui::button("primary", app.word("lesson.export"), export),
        ui::button("", app.word("lesson.back"), move || run.go(run.steps() - 1)),
    ];
    let restart =
        ui::disclosure("", app.word("lesson.restart"), ui::button("", app.word("lesson.restart.sure"), erase));
    ui::group(
        "card",
        vec![title(app.word("lesson.finished")), ui::paragraph("", score), ui::group("actions", actions), restart],
    )
}
