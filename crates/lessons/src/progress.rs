//! How far a student has got. It is stored as JSON, which every later release must read.

use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// The longest explanation that a student can write for one step.
pub const MAX_NOTE_CHARS: usize = 2000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    version: u32,
    /// The step in view; one past the last is the summary.
    pub step: usize,
    answers: Vec<Answer>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    pub guess: Option<Guess>,
    /// The simulator's setup when the task was done.
    pub result: Option<String>,
    /// Its setup as the student last left it.
    pub trial: Option<String>,
    /// The student's own explanation.
    pub note: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Guess {
    /// Counted from 0.
    Option(usize),
    Number(f64),
}

impl Progress {
    /// `None` if the text is damaged, or from a newer release.
    pub fn from_json(json: &str) -> Option<Self> {
        serde_json::from_str::<Self>(json).ok().filter(|progress| progress.version == VERSION)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(&Self { version: VERSION, ..self.clone() }).unwrap_or_default()
    }

    pub fn answer(&self, step: usize) -> Answer {
        self.answers.get(step).cloned().unwrap_or_default()
    }

    pub fn answer_mut(&mut self, step: usize) -> &mut Answer {
        if self.answers.len() <= step {
            self.answers.resize(step + 1, Answer::default());
        }
        &mut self.answers[step]
    }

    /// How many of the first `steps` steps are done.
    pub fn done(&self, steps: usize) -> usize {
        self.answers.iter().take(steps).filter(|answer| answer.result.is_some()).count()
    }
}
