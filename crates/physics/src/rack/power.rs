//! Power, built outward from the silicon to the grid.

use crate::Scenario;
use crate::units::Power;
use serde::Serialize;

named! {
    /// Where a watt from the grid ends up. Reports list these from the silicon outward.
    Part {
        /// GPUs and the like.
        Accelerators = "accelerators",
        /// CPUs, memory and network chips.
        OtherSilicon = "other_silicon",
        /// Loss in the voltage regulators.
        Vrm = "vrm_loss",
        /// The servers' fans.
        Fans = "fans",
        /// Loss in the power supplies.
        Psu = "psu_loss",
        /// Loss in power distribution.
        Pdu = "pdu_loss",
        /// Loss in the UPS.
        Ups = "ups_loss",
        /// Loss in the transformer.
        Transformer = "transformer_loss",
        /// The cooling plant and the lights.
        Cooling = "cooling",
    }
}

named! {
    /// The three kinds of [`Part`]. TUE's "compute" is the first; PUE's "IT" is the first two.
    Tier {
        /// The chips.
        Silicon = "silicon",
        /// Overhead inside the servers.
        Server = "server",
        /// Overhead in the building.
        Building = "building",
    }
}

impl Part {
    /// Which kind of use this is.
    pub fn tier(self) -> Tier {
        match self {
            Self::Accelerators | Self::OtherSilicon => Tier::Silicon,
            Self::Vrm | Self::Fans | Self::Psu => Tier::Server,
            Self::Pdu | Self::Ups | Self::Transformer | Self::Cooling => Tier::Building,
        }
    }
}

/// One segment of the bar.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Segment {
    /// What uses the power.
    #[serde(rename = "id")]
    pub part: Part,
    /// How much.
    #[serde(rename = "kw")]
    pub power: Power,
}

/// The power at each point of the chain, and the ratios between them.
pub(crate) struct Stack {
    accelerators: Power,
    other_silicon: Power,
    pub compute: Power,
    boards: Power,
    psu_out: Power,
    pub it: Power,
    pdu_in: Power,
    ups_in: Power,
    pub meter: Power,
    pub facility: Power,
    pub itue: f64,
    pub pue_floor: f64,
    pub pue: f64,
}

impl Stack {
    /// The ratios come from the efficiencies, not from dividing powers, so an empty rack has them too.
    pub fn of(scenario: &Scenario) -> Self {
        let rack = scenario.rack();
        let (vrm, psu) = (rack.vrm_efficiency(), rack.psu_efficiency());
        let (pdu, ups, transformer) = (rack.pdu_efficiency(), rack.ups_efficiency(), rack.transformer_efficiency());
        let with_fans = 1.0 + rack.fan_share();

        let accelerators = rack.accelerator_w() * rack.accelerators();
        let other_silicon = rack.server_w() * rack.servers();
        let compute = accelerators + other_silicon;
        let boards = compute / vrm;
        let psu_out = boards * with_fans;
        let it = psu_out / psu;
        let pdu_in = it / pdu;
        let ups_in = pdu_in / ups;
        let meter = ups_in / transformer;
        let facility = meter.max(it * rack.pue());

        let itue = with_fans / (vrm.fraction() * psu.fraction());
        let pue_floor = 1.0 / (pdu.fraction() * ups.fraction() * transformer.fraction());
        let pue = rack.pue().max(pue_floor);
        Self {
            accelerators,
            other_silicon,
            compute,
            boards,
            psu_out,
            it,
            pdu_in,
            ups_in,
            meter,
            facility,
            itue,
            pue_floor,
            pue,
        }
    }

    pub fn segments(&self) -> Vec<Segment> {
        let parts = [
            (Part::Accelerators, self.accelerators),
            (Part::OtherSilicon, self.other_silicon),
            (Part::Vrm, self.boards - self.compute),
            (Part::Fans, self.psu_out - self.boards),
            (Part::Psu, self.it - self.psu_out),
            (Part::Pdu, self.pdu_in - self.it),
            (Part::Ups, self.ups_in - self.pdu_in),
            (Part::Transformer, self.meter - self.ups_in),
            (Part::Cooling, self.facility - self.meter),
        ];
        parts.map(|(part, power)| Segment { part, power }).into()
    }
}
