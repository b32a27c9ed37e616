//! An exhibit's sentence, figures, notes and table.

use super::{button, dynamic, group, line, many, nothing, tone_class};
use crate::app::{App, Text};
use leptos::prelude::*;
use wattstack_charts::{Account, Figure, Note, Tone};

pub fn sentence(account: Memo<Account>) -> AnyView {
    dynamic(move || {
        let account = account.read();
        let class = match account.tone {
            Tone::Good => "sentence good",
            Tone::Bad => "sentence bad",
            _ => "sentence",
        };
        line(class, account.sentence.clone())
    })
}

pub fn figures(account: Memo<Account>) -> AnyView {
    let figure = |Figure { key, label, value, about }: Figure| {
        // An output speaks at every change unless told not to; the shell announces the result once it settles.
        view! { <div><dt>{label}</dt><dd><output name=key aria-live="off">{value}</output><small>{about}</small></dd></div> }
    };
    dynamic(move || match account.read().figures.clone() {
        figures if figures.is_empty() => nothing(),
        figures => view! { <dl class="figures">{figures.into_iter().map(figure).collect_view()}</dl> }.into_any(),
    })
}

fn note(note: &Note) -> AnyView {
    // The gauge's limit mark stands at 70 % of its length, so a load over the limit has room to show.
    let gauge = note.gauge.map(|share| {
        view! { <span class="gauge"><span style:width=format!("{:.1}%", (share * 70.0).min(100.0))></span></span> }
    });
    view! { <p class=tone_class(note.tone)>{note.text.clone()}{gauge}</p> }.into_any()
}

/// The notes, then the actions, then the small print.
pub fn notes(app: App, account: Memo<Account>) -> AnyView {
    let lines = move |sources: bool| {
        dynamic(move || {
            let wanted = |note: &&Note| (note.tone == Tone::Source) == sources;
            many(account.read().notes.iter().filter(wanted).map(note).collect())
        })
    };
    let actions = Memo::new(move |_| account.read().actions.clone());
    let actions = dynamic(move || {
        let buttons =
            actions.get().into_iter().map(|action| button("", action.label.into(), move || app.apply(&action.query)));
        group("actions", buttons.collect())
    });
    group("notes", vec![lines(false), actions, lines(true)])
}

pub fn table(account: Memo<Account>, name: Text) -> AnyView {
    let rows = dynamic(move || {
        let table = account.read().table.clone();
        let row = |cells: Vec<String>| {
            let mut cells = cells.into_iter();
            let name = cells.next();
            // Figures stay on one line, and prose wraps.
            let cell = |text: String| view! { <td class:prose={text.chars().count() > 16}>{text.clone()}</td> };
            view! { <tr><th scope="row">{name}</th>{cells.map(cell).collect_view()}</tr> }
        };
        view! {
            <thead><tr>{table.head.into_iter().map(|text| view! { <th scope="col">{text}</th> }).collect_view()}</tr></thead>
            <tbody>{table.rows.into_iter().map(row).collect_view()}</tbody>
        }
        .into_any()
    });
    view! { <div class="scroll" tabindex="0" role="group" aria-label=name><table>{rows}</table></div> }.into_any()
}
