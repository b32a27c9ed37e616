//! The Campus lab's exhibits.

mod budget;
mod dimmer;
mod measure;
mod placement;
mod provision;
mod run;
mod spectrum;

use crate::{Exhibit, Study};
use std::sync::OnceLock;
use wattstack_physics::campus::{Campus, Placement, RunReport};
use wattstack_physics::units::Power;
use wattstack_words::Words;

pub const ALL: &[&Exhibit] = &[
    &provision::EXHIBIT,
    &budget::EXHIBIT,
    &placement::EXHIBIT,
    &measure::EXHIBIT,
    &run::EXHIBIT,
    &spectrum::EXHIBIT,
    &dimmer::EXHIBIT,
];
/// Those that show a run in time.
pub const OF_A_RUN: &[&Exhibit] = ALL.split_at(4).1;

#[derive(Default)]
pub(crate) struct Results {
    campus: OnceLock<Campus>,
    /// Uneven, and balanced.
    placements: OnceLock<[Placement; 2]>,
    run: OnceLock<RunReport>,
}

impl Study {
    pub fn campus(&self) -> &Campus {
        self.campus.campus.get_or_init(|| Campus::new(&self.scenario, self.weather()))
    }

    fn placements(&self) -> &[Placement; 2] {
        self.campus.placements.get_or_init(|| [false, true].map(|balanced| self.campus().place(balanced)))
    }

    pub fn placement(&self) -> &Placement {
        &self.placements()[usize::from(self.scenario.campus().balanced())]
    }

    /// The run; `None` while the page is still working on its first.
    pub fn run(&self) -> Option<&RunReport> {
        match &self.files.run {
            Some(latest) => latest.as_deref(),
            None => Some(self.campus.run.get_or_init(|| self.start_run().finish())),
        }
    }

    pub fn start_run(&self) -> wattstack_physics::campus::Run {
        self.campus().start(self.files.trace.as_ref().map(|(_, trace)| trace.clone()))
    }

    /// The campus's figures, as `wattstack campus` prints them. The run is left out unless it is asked for.
    pub fn campus_json(&self, with_run: bool) -> serde_json::Value {
        let mut json = serde_json::json!(self.campus().provision());
        json["placement"] = serde_json::json!(self.placement());
        json["estimates"] = serde_json::json!(self.campus().measure().estimates);
        if with_run {
            json["run"] = serde_json::json!(self.run());
        }
        json
    }
}

fn watts(watts: f64, words: &Words) -> String {
    words.watts(Power::from_w(watts))
}

fn megawatts(kw: f64, words: &Words) -> String {
    words.with_unit(words.rounded(kw / 1000.0), "mw")
}
