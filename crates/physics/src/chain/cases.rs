//! Case studies from Patterson et al. (2013). Each is an ordinary scenario, with published figures to set beside it.

use crate::Scenario;
use crate::rack::evaluate;
use serde::Serialize;

named! {
    /// A case study.
    Case {
        /// None.
        None = "none",
        /// The Jaguar supercomputer at Oak Ridge.
        Jaguar = "jaguar",
        /// The first of two sites with the same infrastructure: 330 W servers.
        OldServers = "two-sites-old",
        /// The second: 266 W servers that compute as much.
        NewServers = "two-sites-new",
        /// Of three sites, (a): fans in the building and in the servers.
        BothFans = "three-sites-a",
        /// (b): fans in the servers only.
        ServerFans = "three-sites-b",
        /// (c): fans in the building only.
        BuildingFans = "three-sites-c",
    }
}

/// A published figure, and what the model gives for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Published {
    /// The figure's key in the rack's report; a power is for all racks.
    pub id: &'static str,
    /// As published.
    pub published: f64,
    /// As computed.
    pub computed: f64,
}

impl Case {
    /// The case's inputs. Totals are published; their split into racks and stages is illustrative.
    pub fn scenario(self) -> Scenario {
        const SITE: &str = "cooling=air&accelerators=0&racks=250&servers=40&server_w=198&chain.overhead=fixed&";
        let [base, own] = match self {
            Self::None => return Scenario::default(),
            // 4,209.90 kW leave the PSUs, of 5,259.56 that enter; 84 % of that is shared among 4,800 boards.
            Self::Jaguar => [
                "cooling=air&accelerators=0&racks=200&servers=24&server_w=736.7325&fan_share=0&",
                "vrm_efficiency=0.84&psu_efficiency=0.800428&pue=1.25",
            ],
            // 1.98 MW of infrastructure is 7.92 kW a rack.
            Self::OldServers => [SITE, "chain.overhead_kw=7.92&psu_efficiency=0.8&fan_share=0.2"],
            Self::NewServers => [SITE, "chain.overhead_kw=7.92&psu_efficiency=0.9&fan_share=0.088182"],
            Self::BothFans => [SITE, "chain.overhead_kw=3&fan_share=0.1"],
            Self::ServerFans => [SITE, "chain.overhead_kw=2&fan_share=0.25"],
            Self::BuildingFans => [SITE, "chain.overhead_kw=3.4&fan_share=0"],
        };
        Scenario::from_query(&[base, own, "&chain.case=", self.id()].concat()).0
    }

    /// The cases that are told together with this one.
    pub fn family(self) -> &'static [Self] {
        match self {
            Self::None => &[],
            Self::Jaguar => &[Self::Jaguar],
            Self::OldServers | Self::NewServers => &[Self::OldServers, Self::NewServers],
            Self::BothFans | Self::ServerFans | Self::BuildingFans => {
                &[Self::BothFans, Self::ServerFans, Self::BuildingFans]
            }
        }
    }

    /// The case's published figures beside those of `scenario`. The three sites have only a ranking published.
    pub fn check(self, scenario: &Scenario) -> Vec<Published> {
        let (r, racks) = (evaluate(scenario), scenario.rack().racks());
        let site = |facility_kw, pue, tue| {
            vec![("facility_kw", facility_kw, r.facility.kw() * racks), ("pue", pue, r.pue), ("tue", tue, r.tue)]
        };
        let figures = match self {
            Self::Jaguar => vec![
                ("it_kw", 5259.56, r.it.kw() * racks),
                ("compute_kw", 3536.0, r.compute.kw() * racks),
                ("itue", 1.49, r.itue),
                ("tue", 1.86, r.tue),
            ],
            Self::OldServers => site(5280.0, 1.60, 2.67),
            Self::NewServers => site(4640.0, 1.74, 2.34),
            _ => Vec::new(),
        };
        figures.into_iter().map(|(id, published, computed)| Published { id, published, computed }).collect()
    }
}
