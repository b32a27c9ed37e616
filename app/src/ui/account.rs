//! An exhibit's sentence, figures, notes and table.
//!
//! Elements are made when a count changes; a moving slider only rewrites their text.

use super::{button, group, list, styled, tone_class};
use crate::app::{App, Text};
use leptos::prelude::*;
use wattstack_charts::{Account, Figure, Note, Tone};

/// Text from the account. It is empty in the moment between an item's going and its element's.
fn part(account: RwSignal<Account>, pick: impl Fn(&Account) -> Option<String> + Send + Sync + 'static) -> Text {
    super::text(move || pick(&account.read()).unwrap_or_default())
}

pub fn sentence(account: RwSignal<Account>) -> AnyView {
    let class = part(account, |account| Some(["sentence ", tone_class(account.tone)].concat()));
    styled(class, part(account, |account| Some(account.sentence.clone())), super::nothing())
}

pub fn figures(account: RwSignal<Account>) -> AnyView {
    let figure = move |index: usize| {
        let field =
            |pick: fn(&Figure) -> &str| part(account, move |account| Some(pick(account.figures.get(index)?).into()));
        // An output speaks at every change unless told not to; the host announces the result once it settles.
        view! {
            <div>
                <dt>{field(|figure| &figure.label)}</dt>
                <dd>
                    <output name=field(|figure| figure.key) aria-live="off">{field(|figure| &figure.value)}</output>
                    <small>{field(|figure| &figure.about)}</small>
                </dd>
            </div>
        }
        .into_any()
    };
    super::when(super::flag(move || !account.read().figures.is_empty()), move || {
        view! { <dl class="figures">{list(move || account.read().figures.len(), figure)}</dl> }.into_any()
    })
}

/// The notes, then the actions, then the small print.
pub fn notes(app: App, account: RwSignal<Account>) -> AnyView {
    let lines = move |sources: bool| {
        let wanted = move |note: &&Note| (note.tone == Tone::Source) == sources;
        let note = move |index: usize| {
            let field = |pick: fn(&Note) -> Option<String>| {
                part(account, move |all| pick(all.notes.iter().filter(wanted).nth(index)?))
            };
            // The gauge's limit mark stands at 70 % of its length, so a load over the limit has room to show.
            let width = field(|note| Some(format!("{:.1}%", (note.gauge? * 70.0).min(100.0))));
            let gauge = move || view! { <span class="gauge"><span style:width=width></span></span> }.into_any();
            let gauge = super::when(super::flag(move || !width.read().is_empty()), gauge);
            styled(field(|note| Some(tone_class(note.tone).into())), field(|note| Some(note.text.clone())), gauge)
        };
        list(move || account.read().notes.iter().filter(wanted).count(), note)
    };
    let action = move |index: usize| {
        let query = part(account, move |account| Some(account.actions.get(index)?.query.clone()));
        let label = part(account, move |account| Some(account.actions.get(index)?.label.clone()));
        button("", label, move || app.apply(&query.get_untracked()))
    };
    let actions = group("actions", vec![list(move || account.read().actions.len(), action)]);
    group("notes", vec![lines(false), actions, lines(true)])
}

pub fn table(account: RwSignal<Account>, name: Text) -> AnyView {
    let columns = move || account.read().table.head.len();
    let head = move |column: usize| {
        view! { <th scope="col">{part(account, move |account| account.table.head.get(column).cloned())}</th> }
            .into_any()
    };
    let row = move |row: usize| {
        let cell = move |column: usize| {
            let text = part(account, move |account| account.table.rows.get(row)?.get(column).cloned());
            // A row that carries on its section has nothing to head it.
            if column == 0 && !text.read_untracked().is_empty() {
                view! { <th scope="row">{text}</th> }.into_any()
            } else {
                view! { <td>{text}</td> }.into_any()
            }
        };
        view! { <tr>{list(columns, cell)}</tr> }.into_any()
    };
    view! {
        <div class="scroll" tabindex="0" role="group" aria-label=name>
            <table>
                <thead><tr>{list(columns, head)}</tr></thead>
                <tbody>{list(move || account.read().table.rows.len(), row)}</tbody>
            </table>
        </div>
    }
    .into_any()
}
