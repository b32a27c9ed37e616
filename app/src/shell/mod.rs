//! What surrounds a lab: the header, notices, and the voice for screen readers.

mod header;
mod share;

use crate::app::App;
use crate::state::Setting;
use crate::{rack, ui};
use leptos::prelude::*;
use wattstack_charts::rack::{BAR, COMPARE, VERDICT};

pub fn view(app: App) -> AnyView {
    view! {
        <div class="ws-app" class:expert=app.is(Setting::View, "expert")>
            {header::view(app)}
            <main>{notice(app)} {rack::view(app)}</main>
            <p class="unseen" role="status">{crate::app::Text::from(app.announcement)}</p>
        </div>
    }
    .into_any()
}

/// The result in a few sentences.
pub fn summary(app: App) -> String {
    let (study, words) = (app.study.read(), app.words.read());
    let mut sentences = Vec::new();
    for exhibit in [&BAR, &VERDICT, &COMPARE] {
        let account = (exhibit.account)(&study, &words);
        sentences.push(account.sentence);
        let warnings = account.notes.into_iter().filter(|note| note.tone == wattstack_charts::Tone::Warning);
        sentences.extend(warnings.map(|note| note.text));
    }
    sentences.join(" ")
}

fn notice(app: App) -> AnyView {
    let content = ui::dynamic(move || {
        let Some(notice) = app.notice.get() else { return ui::nothing() };
        let lines = notice.lines.into_iter().map(|line| ui::line("", line));
        let text = ui::group("", [ui::line("strong", notice.title)].into_iter().chain(lines).collect());
        let dismiss = ui::button("quiet", app.word("action.dismiss"), move || app.notice.set(None));
        ui::group(["notice ", ui::tone_class(notice.tone)].concat(), vec![text, dismiss])
    });
    view! { <div role="alert">{content}</div> }.into_any()
}
