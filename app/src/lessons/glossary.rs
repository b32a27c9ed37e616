//! The glossary.

use crate::app::App;
use crate::ui;
use leptos::prelude::*;

pub fn view(app: App) -> AnyView {
    ui::group("card", vec![ui::heading(app.word("lab.glossary")), terms(app)])
}

pub fn terms(app: App) -> AnyView {
    let words = app.words_now();
    let entry = |id: &str| {
        let entry = words.of("glossary", id);
        let (term, meaning) = entry.split_once('|').unwrap_or((&entry, ""));
        view! { <div><dt>{term.trim().to_owned()}</dt><dd>{meaning.trim().to_owned()}</dd></div> }
    };
    view! { <dl class="glossary">{wattstack_words::glossary().map(entry).collect_view()}</dl> }.into_any()
}
