//! The parts among which the grid's power is shared.

use crate::units::Power;
use serde::Serialize;

named! {
    /// Where a watt from the grid ends up.
    Part {
        /// GPUs and the like.
        Accelerators = "accelerators",
        /// CPUs, memory and network chips.
        OtherSilicon = "other_silicon",
        /// Loss in the voltage regulators.
        Vrm = "vrm_loss",
        /// The servers' fans.
        Fans = "fans",
        /// Loss in the busbar, where it is modelled.
        Busbar = "busbar_loss",
        /// Loss in the power supplies.
        Psu = "psu_loss",
        /// The CDU's pumps, where they are modelled.
        Pumps = "pumps",
        /// Loss in the cables after the PDU, where the meter parts them from it.
        Cables = "cable_loss",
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
    /// The three kinds of [`Segment`]. TUE's "compute" is the first; PUE's "IT" is the first two.
    Tier {
        /// The chips.
        Silicon = "silicon",
        /// Overhead that is metered as IT.
        Server = "server",
        /// Overhead that is not.
        Building = "building",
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
    /// Where it is booked.
    #[serde(skip)]
    pub tier: Tier,
}
