//! The name, Undo and its kin, the Share menu and the choice of view.

use super::share;
use crate::app::App;
use crate::state::{Setting, State};
use crate::ui::{self, Icon};
use leptos::prelude::*;

pub fn view(app: App) -> AnyView {
    let travel = |icon, key, by: isize| {
        let idle = ui::flag(move || !app.history.read().can_go(by));
        ui::icon_button(icon, app.word(key), idle, move || app.travel(by))
    };
    let pristine = app.flag(|state| state.pinned.is_none() && state.scenario == Default::default());
    let reset = move || app.change(&|state| state.restore(&State::default()));
    let tools = vec![
        travel(Icon::Undo, "action.undo", -1),
        travel(Icon::Redo, "action.redo", 1),
        ui::icon_button(Icon::Reset, app.word("action.reset"), pristine, reset),
        share::menu(app),
    ];
    view! {
        <header class="top">
            <div class="brand">
                <h1>"Wattstack"</h1>
                <p>{app.word("app.tagline")}</p>
            </div>
            {ui::group("tools", tools)}
            {ui::setting(app, Setting::View, "switch")}
        </header>
    }
    .into_any()
}
