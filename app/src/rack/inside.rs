//! Inside the rack: the power chain and the cooling loop.

use crate::app::App;
use crate::state::Setting;
use crate::ui::{self, topics};
use leptos::prelude::*;
use wattstack_charts::rack::BAR;
use wattstack_charts::{chain, thermal};

pub fn view(app: App) -> AnyView {
    let current = topics::current(app, [chain::ALL, thermal::ALL].concat());
    let back = move || {
        app.change(&|state| state.reset(Setting::Open));
        app.host().focus(".inside");
    };
    let row = |title, exhibits| {
        ui::group("topic-row", vec![ui::heading(app.word(title)), topics::tabs(app, exhibits, current)])
    };
    let head = vec![
        ui::button("quiet back", app.word("depth.back"), back),
        row("depth.chain", chain::ALL),
        row("depth.thermal", thermal::ALL),
    ];
    let lab = topics::lab(app, current, [ui::nothing(), ui::nothing()], vec![ui::card(app, &BAR)]);
    ui::group("results", vec![ui::group("card topic-head", head), lab])
}
