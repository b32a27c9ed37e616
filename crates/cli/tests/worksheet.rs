//! `wattstack worksheet`, as a teacher runs it.

mod common;
use common::{refused, stdout};

#[test]
fn a_class_set_and_its_keys() {
    let sheets = stdout("worksheet air-versus-immersion --students 3");
    assert_eq!(sheets.matches("<article>").count(), 3);
    assert!(sheets.contains("Numbers for: 3") && sheets.contains("<svg") && !sheets.contains("Answer:"));
    assert!(stdout("worksheet air-versus-immersion --key").contains("PUE rose from 1.150 to 1.162"));
    assert_eq!(stdout("worksheet pue-floor --seed 1 --key"), stdout("worksheet pue-floor --students 1 --key"));
}

#[test]
fn bad_lessons_are_refused() {
    refused("worksheet nonsense", b"", &["nonsense", "pue-floor"]);
    refused("worksheet -", b"---\ntitle: T\n---\n## A\n@shw bar\n", &["Line 5", "“show”"]);
}
