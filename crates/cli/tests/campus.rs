//! `wattstack campus`, as a user runs it.

mod common;
use common::{json, near, refused, stdout, stdout_with};

#[test]
fn json_has_the_promised_keys() {
    let full = json("campus --limit-w 1200");
    near(&full["gpus"], 74_000.0, 100.0);
    assert_eq!(full["throughput"], full["gpus"]);
    near(&full["best_limit_w"], 1000.0, 30.0);
    near(&json("campus --performance cluster")["throughput"], 86_000.0 * 0.96, 100.0);
}

#[test]
fn a_trace_drives_the_run() {
    assert!(stdout_with("campus --trace - --picture run", b"time,watts\n0,700\n1,350\n").contains("its peak of 700 W"));
    refused("campus --trace -", b"time,watts\n0,700\n1,lots\n", &["Line 3", "lots"]);
    assert!(stdout("campus --surge 0.6 --window-s 60 --picture dimmer").contains("breaker trips"));
}
