//! The lab cut down to a few pieces and controls, for a paragraph of someone's chapter or a step of a lesson.

use super::{drawing, readout};
use crate::app::App;
use crate::bundle::names;
use crate::state::{Problem, Setting};
use crate::ui;
use leptos::prelude::*;
use wattstack_charts::PIECES;
use wattstack_charts::rack::{BAR, MAIN};
use wattstack_physics::{Error, Param};

pub fn view(app: App, show: Option<&str>, controls: Option<&str>) -> AnyView {
    let show = show.unwrap_or("bar verdict");
    let usual = names(Some(show)).find_map(|id| app.bundle.exhibit(id)).map_or(MAIN, |exhibit| exhibit.controls);
    let controls = controls.unwrap_or(usual);

    let known = app.bundle.exhibits().map(|exhibit| exhibit.id).chain(PIECES);
    let strange = names(Some(show)).filter(|id| !known.clone().any(|known| known.eq_ignore_ascii_case(id)));
    let errors = strange.map(|id| Error::unknown_key(id, known.clone()));
    let errors =
        errors.chain(names(Some(controls)).filter(|key| *key != "hold").filter_map(|key| Param::find(key).err()));
    app.report(&errors.map(Problem::Scenario).collect::<Vec<_>>());

    let panel = names(Some(controls)).next().map(|_| self::controls(app, controls));
    let panel: Vec<_> = [(app.bundle.tools)(app, show), panel].into_iter().flatten().collect();
    layout(app, show, (!panel.is_empty()).then(|| ui::many(panel)))
}

/// Controls by key; `hold` is the comparison's.
pub fn controls(app: App, keys: &str) -> AnyView {
    let control =
        |key: &str| if key == "hold" { ui::setting(app, Setting::Hold, "list") } else { ui::controls(app, key) };
    ui::many(names(Some(keys)).map(control).collect())
}

/// The first piece leads, the panel stands beside or under it, and the other pieces follow.
pub fn layout(app: App, show: &str, panel: Option<AnyView>) -> AnyView {
    let piece = |id: &str| match (id, app.bundle.exhibit(id)) {
        ("sentence", _) => Some(ui::group("card lead", vec![ui::sentence(app.account(&BAR))])),
        ("drawing", _) => Some(ui::group("card", vec![drawing::view(app)])),
        (_, Some(exhibit)) if *exhibit == BAR => {
            let account = app.account(exhibit);
            let sentence = ui::group("lead", vec![ui::sentence(account)]);
            let picture = ui::group("picture show-bar", vec![ui::picture(app, exhibit, account, readout(app))]);
            let with_sentence = !names(Some(show)).any(|id| id == "sentence");
            Some(ui::group("card stage", if with_sentence { vec![sentence, picture] } else { vec![picture] }))
        }
        (_, exhibit) => exhibit.map(|exhibit| ui::card(app, exhibit)),
    };
    let mut pieces = names(Some(show)).filter_map(piece);
    match panel {
        None => ui::group("results", pieces.collect()),
        Some(panel) => ui::lab("", pieces.next().unwrap_or_else(ui::nothing), panel, pieces.collect()),
    }
}
