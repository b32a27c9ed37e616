//! The Design lab: what building does this workload need?

use crate::app::App;
use crate::state::Setting;
use crate::ui::{self, topics};
use leptos::prelude::*;
use wattstack_charts::basis::{ALL, SHEET, document};

pub fn view(app: App) -> AnyView {
    let current = topics::current(app, ALL.into());
    let head = topics::head(app, "basis.question", app.word("basis.about"), topics::tabs(app, ALL, current));
    let tools = ui::when(ui::flag(move || *current.get() == SHEET), move || sheet_tools(app));
    ui::group("results", vec![head, topics::lab(app, current, [tools, ui::nothing()], Vec::new())])
}

fn sheet_tools(app: App) -> AnyView {
    let export = |format: &'static str| {
        let save = move || {
            let (study, words) = (app.study.read_untracked(), app.words_now());
            let text = match format {
                "md" => document::as_markdown(&study, &words),
                "csv" => ["\u{feff}", &document::as_csv(&study, &words)].concat(),
                _ => format!("{:#}\n", study.basis_json()),
            };
            app.host().save(&["design-basis.", format].concat(), &text);
        };
        ui::button("", app.text(move |words| words.of("export", format)), save)
    };
    let print = ui::button("primary", app.word("basis.print"), || drop(window().print()));
    ui::many(vec![
        ui::text_field(app, Setting::Project, "basis.project"),
        ui::text_field(app, Setting::Signers, "basis.signers"),
        ui::group("actions", vec![print, export("md"), export("csv"), export("json")]),
    ])
}
