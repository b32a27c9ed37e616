//! What users stored with format version 1 must open, and give the same results, in every later release.
//!
//! Never edit `stored/v1`. Its expected figures are a record of that release, not a check of the physics.

mod common;
use common::{json, stdout, stdout_with};
use serde_json::Value;
use wattstack_lessons::Progress;
use wattstack_physics::{Param, Scenario};

const FOLDER: &str = "tests/stored/v1";

fn read(name: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{name}")).unwrap()
}

/// Every number that was recorded is still there, and the same. Later releases may add more.
#[track_caller]
fn assert_kept(now: &Value, then: &Value) {
    for (key, value) in then.as_object().unwrap() {
        common::near(&now[key], value.as_f64().unwrap(), 1e-9 * value.as_f64().unwrap().abs());
    }
}

#[test]
fn a_scenario_file_and_its_link_give_the_same_results() {
    let expected: Value = serde_json::from_str(&read("expected.json")).unwrap();
    let (from_link, errors) = Scenario::from_query(read("link.txt").trim());
    assert_eq!(errors, []);
    for lab in ["rack", "site", "campus", "basis"] {
        assert_kept(&json(&format!("{lab} {FOLDER}/scenario.json")), &expected[lab]);
        let printed = stdout_with(&format!("{lab} - --format json"), from_link.to_json().as_bytes());
        assert_kept(&serde_json::from_str(&printed).unwrap(), &expected[lab]);
    }
}

#[test]
fn no_key_has_gone_and_no_default_has_changed() {
    for line in read("defaults.txt").lines() {
        let (key, default) = line.split_once('=').unwrap();
        let param = Param::find(key).unwrap();
        assert!(default.is_empty() || Scenario::default().get(param).to_string() == default, "{line}");
    }
}

#[test]
fn a_lesson_deals_the_same_numbers_and_progress_opens() {
    assert!(stdout(&format!("worksheet {FOLDER}/lesson.md --seed desk-7")).contains(read("dealt.txt").trim()));
    let progress = Progress::from_json(&read("progress.json")).unwrap();
    assert_eq!((progress.done(1), progress.answer(0).note.as_str()), (1, "Fans hide in IT."));
}
