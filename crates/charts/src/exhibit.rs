//! Exhibits, and the results that they draw on.

use crate::{Account, Memory, Palette, Picture, Sheet, estimate_width};
use std::sync::Arc;
use wattstack_physics::Scenario;
use wattstack_physics::campus::{RunReport, Trace};
use wattstack_physics::rack::{self, Comparison, Hold, Report};
use wattstack_physics::weather::Weather;
use wattstack_words::Words;

/// The reader's own data, each with its file's name. It is never part of a link.
#[derive(Clone, Default)]
pub struct Files {
    pub weather: Option<Arc<(String, Weather)>>,
    pub trace: Option<(String, Arc<Trace>)>,
    /// Where the page runs the campus a little at a time: its latest finished run, once there is one.
    pub run: Option<Option<Arc<RunReport>>>,
}

/// A scenario and its results.
pub struct Study {
    /// In a comparison, this has the PUE that the hold gave it.
    pub scenario: Scenario,
    pub rack: Report,
    pub comparison: Option<Comparison>,
    pub files: Files,
    /// What the reader typed for the design sheet: the project's name, and who signs it, parted by semicolons.
    pub project: String,
    pub signers: String,
    /// The other labs' results are computed when first asked for.
    pub(crate) site: crate::site::Results,
    pub(crate) campus: crate::campus::Results,
    pub(crate) sheet: std::sync::OnceLock<wattstack_physics::basis::Sheet>,
}

impl Study {
    pub fn new(scenario: &Scenario, pinned: Option<(&Scenario, Hold)>) -> Self {
        let comparison = pinned.map(|(pinned, hold)| rack::compare(pinned, scenario, hold));
        let scenario = comparison.as_ref().map_or(scenario, |comparison| &comparison.held).clone();
        Self {
            rack: rack::evaluate(&scenario),
            scenario,
            comparison,
            files: Files::default(),
            site: Default::default(),
            campus: Default::default(),
            sheet: Default::default(),
            project: String::new(),
            signers: String::new(),
        }
    }
}

/// Every exhibit, lab by lab.
pub const EXHIBITS: &[&[&Exhibit]] = &[
    crate::rack::ALL,
    crate::chain::ALL,
    crate::thermal::ALL,
    crate::site::ALL,
    crate::campus::ALL,
    crate::basis::ALL,
];
/// What the page can show besides exhibits.
pub const PIECES: [&str; 2] = ["sentence", "drawing"];

pub fn exhibits() -> impl Iterator<Item = &'static Exhibit> + Clone {
    EXHIBITS.iter().copied().flatten().copied()
}

/// One idea that the page can show, a host can embed and the command can print.
pub struct Exhibit {
    /// Its name in `show=` and `--picture`.
    pub id: &'static str,
    /// The keys of the controls that go with it, with spaces between.
    pub controls: &'static str,
    /// Further controls, for the Expert view.
    pub more: &'static str,
    pub account: fn(&Study, &Words) -> Account,
    pub chart: Option<fn(&Study, &Words, &mut Sheet)>,
}

impl PartialEq for Exhibit {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Exhibit {
    pub fn title(&self, words: &Words) -> String {
        words.of("exhibit", self.id)
    }

    /// The chart at rest, laid out for a reader whose font is not known.
    pub fn picture(&self, study: &Study, words: &Words, width: f64) -> Option<Picture> {
        let mut sheet = Sheet::new(width, &estimate_width, Memory::default());
        self.chart?(study, words, &mut sheet);
        Some(sheet.finish().0)
    }

    /// The chart as an SVG file, with its title and sentence for screen readers.
    pub fn svg(&self, study: &Study, words: &Words, width: f64) -> Option<String> {
        let sentence = (self.account)(study, words).sentence;
        Some(crate::svg(&self.picture(study, words, width)?, &Palette::LIGHT, &self.title(words), &sentence))
    }
}
