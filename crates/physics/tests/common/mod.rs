#![allow(dead_code, reason = "each test file uses its own share of these")]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wattstack_physics::{Param, Scenario, Unit, Value};

pub fn scenario(query: &str) -> Scenario {
    let (scenario, errors) = Scenario::from_query(query);
    assert_eq!(errors, [], "{query}");
    scenario
}

#[track_caller]
pub fn near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// Equal but for rounding.
#[track_caller]
pub fn same(actual: f64, expected: f64) {
    near(actual, expected, 1e-9 * expected.abs().max(1e-3));
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2013), failure_persistence: None, ..Config::default() }
}

/// Any valid values of these sections: defaults, usual values, anything in range, and the range's very ends.
pub fn any_scenario(sections: &'static [&'static str]) -> impl Strategy<Value = Scenario> {
    let params: Vec<_> = Param::all().filter(|param| sections.contains(&param.section())).collect();
    prop::collection::vec((0..10_u8, 0.0..1.0_f64), params.len()).prop_map(move |draws| {
        let mut scenario = Scenario::default();
        for (param, (kind, at)) in params.iter().zip(draws) {
            let ((min, max), slider) = (param.range(), param.slider());
            let number = match kind {
                0..=2 => continue,
                3 => min,
                4 => max,
                5 => min + at * (max - min),
                _ => slider.min + at * (slider.max - slider.min),
            };
            let value = match param.unit() {
                Unit::Choice => Value::Text(param.choices()[(at * param.choices().len() as f64) as usize]),
                Unit::Count => Value::Number(number.round()),
                _ => Value::Number(number),
            };
            scenario.set(param, value).unwrap();
        }
        scenario
    })
}

#[track_caller]
pub fn assert_finite(report: &impl std::fmt::Debug) {
    let text = format!("{report:?}");
    assert!(
        !text.contains("NaN") && !text.contains("(inf") && !text.contains(" inf") && !text.contains("-inf"),
        "{text}"
    );
}
