//! The design basis against its published rules, and against the other models.

mod common;
use common::{any_scenario, assert_finite, near, scenario, seeded};
use proptest::prelude::*;
use wattstack_physics::basis::{
    self, Accelerator, AntiPattern, Checkpoints, Hall, Line, Pool, Sheet, Standing, Workload,
};
use wattstack_physics::campus::Campus;
use wattstack_physics::weather::Climate;
use wattstack_physics::{Scenario, rack, site};

/// Keys here need no `basis.` in front.
fn design(query: &str) -> Scenario {
    scenario(&query.split('&').filter(|pair| !pair.is_empty()).map(|pair| format!("basis.{pair}&")).collect::<String>())
}

fn pool(query: &str) -> Pool {
    basis::pools(&design(query)).remove(0)
}

fn sheet(query: &str) -> Sheet {
    basis::sheet(&design(query), Climate::Leesburg.weather())
}

fn values(pool: &Pool, lines: std::ops::Range<usize>) -> String {
    pool.lines[lines].iter().map(|line| line.value).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_bands_edge() {
    for (kw, lines, pue) in [
        (41.0, "air none standard ac", (1.4, 1.6)),
        (41.1, "rear-door door reinforced ac", (1.2, 1.4)),
        (100.0, "rear-door door reinforced ac", (1.2, 1.4)),
        (100.1, "direct-to-chip warm-loop slab ac", (1.05, 1.15)),
        (200.0, "direct-to-chip warm-loop slab ac", (1.05, 1.15)),
        (200.1, "direct-to-chip high-flow purpose-built dc-800v", (1.05, 1.1)),
        (900.0, "direct-to-chip high-flow purpose-built dc-800v", (1.05, 1.1)),
    ] {
        let sheet = sheet(&format!("density_kw={kw}")).pools.remove(0);
        assert_eq!(
            (values(&sheet.pool, 0..4).as_str(), sheet.typical_pue, sheet.pool.past_air_cliff),
            (lines, pue, kw > 41.0)
        );
        assert!(sheet.coolable, "the Rack lab agrees at {kw} kW");
    }
    assert_eq!([35, 36].map(|kw| pool(&format!("limits=teaching&density_kw={kw}")).past_air_cliff), [false, true]);
    // 40 kW of air.
    let coolable =
        |limits| rack::evaluate(&scenario(&format!("cooling=air&accelerators=32&servers=0&limits={limits}"))).coolable;
    assert_eq!(["teaching", "planning"].map(coolable), [false, true]);
}

#[test]
fn the_five_workloads() {
    for (workload, least, most, lines) in [
        ("pre-training", 100.0, 600.0, "1-to-1 8-to-1 activations parallel-fs n+1 power"),
        ("post-training", 100.0, 600.0, "1-to-1 8-to-1 activations fs-and-object n+1 power"),
        ("online-inference", 30.0, 100.0, "2-to-1 4-to-1 kv-cache kv-tiers 2n latency"),
        ("batch-inference", 30.0, 60.0, "thin 8-to-1 large-batches object n curtailable"),
        ("edge", 0.0, 30.0, "wan 4-to-1 one-model nvme n proximity"),
    ] {
        for accelerator in Accelerator::IDS {
            let pool = pool(&format!("workload={workload}&accelerator={accelerator}"));
            assert!(
                (least..=most).contains(&pool.density_kw)
                    && pool.lines.iter().all(|line| line.standing == Standing::Fits)
            );
            assert_eq!(values(&pool, 4..10), lines);
        }
    }
    assert_eq!(
        ["b200", "rubin", "rubin-ultra"].map(|id| pool(&format!("accelerator={id}")).density_kw),
        [132.0, 210.0, 600.0]
    );
    assert_eq!(
        ["h100", "b200", "b300", "rubin-ultra"].map(|id| sheet(&format!("accelerator={id}")).gpu_memory_gb),
        [80.0, 192.0, 288.0, 1000.0]
    );
    let gpus = |query| basis::pools(&design(query)).iter().map(|pool| pool.gpus).collect::<Vec<_>>();
    assert_eq!(
        (gpus("workload=mix&gpus=400"), gpus("workload=post-training&gpus=100")),
        (vec![200.0, 100.0, 100.0], vec![30.0, 70.0])
    );
}

#[test]
fn a_contradiction_is_kept_and_judged() {
    let edge = pool("workload=edge&density_kw=600");
    assert_eq!(
        (edge.density_kw, edge.density_standing, edge.lines[0].value),
        (600.0, Standing::Excess, "direct-to-chip")
    );
    let forced = sheet("cooling=air&redundancy=2n&fabric=3-to-1").pools.remove(0);
    let standing = |line: Line| forced.pool.lines[line as usize].standing;
    assert_eq!(
        [Line::Cooling, Line::Fabric, Line::Redundancy].map(standing),
        [Standing::Short, Standing::Short, Standing::Excess]
    );
    assert!(!forced.coolable);
    assert_eq!(pool("workload=edge&cooling=direct-to-chip&water=none").lines[1].standing, Standing::Short);
}

#[test]
fn the_sheet_by_hand() {
    let all = sheet("");
    let pool = &all.pools[0];
    assert_eq!((all.racks, sheet("it_mw=13.2").gpus), (228.0, 7200.0));
    near(all.it_mw, 228.0 * 0.132, 1e-4);
    near(rack::evaluate(&pool.scenario).liquid.kw(), 115.0, 0.2);
    near(pool.water_lpm, 228.0 * 115.1 / 41.8 * 60.0, 10.0);
    near(all.mva * 0.95, all.peak_mw, 1e-9);
    // 1,950 kg on 0.9 m².
    near(pool.floor_kpa, 21.25, 0.01);
    assert_eq!((pool.cdus, pool.fabric.switches, pool.fabric.ports), (27.0, 512.0 + 512.0 + 256.0, 5.0 * 16_384.0));
    assert!(pool.typical_pue.0 < pool.pue_floor, "the band starts under the default chain's floor");
    // Published: oversubscribing 2:1 to 3:1 saves about 31 %.
    let saved = |fabric: &str| 1.0 - sheet(&format!("fabric={fabric}")).pools[0].fabric.cost_usd / pool.fabric.cost_usd;
    assert!(0.25 < saved("2-to-1") && saved("2-to-1") < 0.31 && 0.31 < saved("3-to-1") && saved("3-to-1") < 0.4);
    let late: Vec<_> = sheet("bridge_mw=0")
        .ramp
        .iter()
        .filter(|q| q.needed_mw > q.available_mw)
        .map(|q| (q.year, q.quarter))
        .collect();
    assert_eq!(late, [(2030, 3), (2030, 4)]);
}

#[test]
fn the_labs_agree_with_the_sheet() {
    for workload in Workload::IDS {
        for pool in sheet(&format!("workload={workload}")).pools {
            let (opened, weather) = (scenario(&pool.scenario.to_query()), Climate::Leesburg.weather());
            near(rack::evaluate(&opened).it.kw(), pool.pool.density_kw, 1e-3);
            near(rack::evaluate(&opened).pue, pool.pue, 1e-4);
            near(site::evaluate(&opened, weather).facility.mwh(), pool.annual_mwh, 1e-6);
            near(Campus::new(&opened, weather).provision().gpus, pool.pool.racks * pool.pool.rack_gpus, 1.0);
        }
    }
}

#[test]
fn the_two_published_halls_and_the_three_anti_patterns() {
    let flags = |query: &str| {
        basis::audit(&design(query))
            .flags
            .iter()
            .map(|flag| (flag.id, (flag.least_usd, flag.most_usd)))
            .collect::<Vec<_>>()
    };
    let liquid = "hall_kw=132&hall_cooling=direct-to-chip&hall_water=warm-loop&hall_floor=slab&hall_fabric=1-to-1&hall_redundancy=n%2B1&hall_siting=power";
    assert_eq!(basis::audit(&design("")).built_for, Workload::OnlineInference);
    assert_eq!(basis::audit(&design(&format!("{liquid}&workload=edge"))).built_for, Workload::PreTraining);
    assert_eq!(flags(""), [(AntiPattern::Retrofit, (50e6, 100e6)), (AntiPattern::TwoN, (20e6, 20e6))]);
    // 5,454 GPUs, with two more ports each than at 2:1.
    assert_eq!(
        flags(&format!("{liquid}&workload=online-inference")),
        [(AntiPattern::TrainingFabric, (10.908e6, 10.908e6))]
    );
    let weak = basis::audit(&design(&format!("{liquid}&hall_floor=reinforced&hall_kw=125")));
    assert_eq!((weak.binds, weak.usable_kw), ("floor", 100.0));
    near(weak.stranded_mw, 2.0, 1e-9);
}

#[test]
fn checkpoints_by_hand() {
    let all = sheet("");
    assert_eq!((all.mtbf_h, sheet("gpus=512").mtbf_h, all.checkpoint_write_s), (5.25, 168.0, 28.0));
    // Llama 3's three hours are four days for 512 GPUs.
    assert_eq!(sheet("mtbf_days=4").mtbf_h, 3.0);
    near(all.young_interval_s, 1028.786, 1e-3);
    near(all.checkpoint_interval_s, 1010.204, 1e-3);
    near(all.goodput, 1.0 - 28.0 / 1029.0 - (514.0 + 300.0) / 18_900.0, 0.003);
    assert!(all.spending.on_bandwidth - all.spending.neither > 10.0 * (all.spending.on_two_n - all.spending.neither));
}

#[test]
fn the_formula_meets_the_simulation_even_where_youngs_fails() {
    for bandwidth in [5000.0, 500.0, 20.0, 2.0, 0.8, 0.3] {
        let job = Checkpoints::of(&design(&format!("bandwidth_gb_s={bandwidth}")));
        for interval in [job.young_s(), job.daly_s(), job.daly_s() / 5.0, job.daly_s() * 3.0] {
            near(job.simulated_goodput(interval), job.goodput(interval), 0.01);
        }
        let best = (1..400).map(|step| job.goodput(job.daly_s() * f64::from(step) / 100.0)).fold(0.0, f64::max);
        near(job.goodput(job.daly_s()), best, 0.001);
    }
    // A write takes 17,500 s of an MTBF of 18,900 s.
    let slow = Checkpoints::of(&design("bandwidth_gb_s=0.8"));
    assert!(slow.first_order_goodput(slow.young_s()) == 0.0 && slow.simulated_goodput(slow.young_s()) > 0.14);
    assert!(slow.simulated_goodput(slow.daly_s()) > slow.simulated_goodput(slow.young_s()) + 0.01);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_forward_design_audits_as_fitting_its_own_workload(
        workload in prop::sample::select(Workload::IDS),
        accelerator in prop::sample::select(Accelerator::IDS),
        limits in prop::sample::select(rack::Limits::IDS),
        gpus in 10..2_000_000_u32,
    ) {
        let forward = design(&format!("workload={workload}&accelerator={accelerator}&limits={limits}&gpus={gpus}"));
        let audit = basis::audit(&Hall::built_as(&basis::pools(&forward)[0]).described_in(&forward));
        prop_assert!(audit.fits[audit.intended as usize].fits && audit.built_for == audit.intended, "{audit:?}");
        prop_assert!(audit.flags.is_empty() && audit.stranded_mw == 0.0);
    }

    #[test]
    fn any_request_gives_finite_figures_and_scenarios_that_can_be_saved(s in any_scenario(&["rack", "basis"])) {
        let sheet = basis::sheet(&s, Climate::Phoenix.weather());
        assert_finite(&(&sheet, basis::audit(&s), Checkpoints::of(&s).timeline(sheet.checkpoint_interval_s, 50)));
        prop_assert_eq!(sheet.pools.iter().map(|pool| pool.pool.gpus).sum::<f64>(), sheet.gpus);
        for pool in sheet.pools {
            prop_assert_eq!(Scenario::from_query(&pool.scenario.to_query()), (pool.scenario, vec![]));
        }
    }
}
