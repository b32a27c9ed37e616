//! Native speed of the model. `scripts/bench` sets these beside their targets.

use criterion::{Criterion, criterion_group, criterion_main};
use std::hint::black_box;
use wattstack_physics::{Param, Scenario, Value, rack};

fn million_racks(c: &mut Criterion) {
    let watts = Param::find("accelerator_w").unwrap();
    c.bench_function("million_racks", |b| {
        let mut scenario = Scenario::default();
        b.iter(|| {
            for step in 0..1_000_000 {
                scenario.set(watts, Value::Number(f64::from(step) * 0.002)).unwrap();
                black_box(rack::evaluate(black_box(&scenario)));
            }
        });
    });
}

criterion_group!(name = benches; config = Criterion::default().sample_size(10); targets = million_racks);
criterion_main!(benches);
