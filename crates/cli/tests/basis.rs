//! `wattstack basis`, as a user runs it.

mod common;
use common::{json, near, refused, stdout};

#[test]
fn json_has_the_promised_keys() {
    let sheet = json("basis --workload pre-training --gpus 16384");
    for (key, expected) in [
        ("racks", 228.0),
        ("mtbf_h", 5.25),
        ("checkpoint_interval_s", 1010.2),
        ("checkpoint_write_s", 28.0),
        ("goodput", 0.932),
    ] {
        near(&sheet[key], expected, 0.005);
    }
    refused("basis --gpus 0", b"", &["basis.gpus", "1 to 2000000"]);
}

#[test]
fn a_contradiction_is_explained() {
    assert!(stdout("basis --workload edge --density-kw 600").contains("Edge suits racks of 0 to 30 kW, not 600 kW"));
}

#[test]
fn typed_text_stays_text() {
    let args = "basis --project =HYPERLINK(\"x\") --signers <b>|[a](b);@cmd;-2+3";
    let csv = stdout(&format!("{args} --format csv"));
    assert!(["\"'=HYPERLINK(\"\"x\"\")\"", "\"'@cmd\"", "\"'-2+3\""].iter().all(|cell| csv.contains(cell)), "{csv}");
    assert!(stdout(&format!("{args} --format markdown")).contains(r"| &lt;b>\|\[a\](b) |"));
    assert_eq!(json(args)["signers"][0], "<b>|[a](b)");
}
