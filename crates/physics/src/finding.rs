//! Hazards and impossibilities, as data.

use serde::Serialize;

named! {
    /// Something that a designer must know. Each line says what a finding's `value` and `limit` are.
    Issue {
        /// The load on the voltage regulators, as a share of their rating.
        VrmOverloaded = "vrm_overloaded",
        /// The same for the power supplies.
        PsuOverloaded = "psu_overloaded",
        /// The same for the PDU.
        PduOverloaded = "pdu_overloaded",
        /// The same for the UPS.
        UpsOverloaded = "ups_overloaded",
        /// The same for the transformer.
        TransformerOverloaded = "transformer_overloaded",
        /// Amperes in each busbar.
        BusbarOverloaded = "busbar_overloaded",
        /// The coolant at the chip is no cooler than the chip may be, in °C.
        CoolantTooWarm = "coolant_too_warm",
        /// The chip's case, in °C.
        ChipTooHot = "chip_too_hot",
        /// The facility's water is too warm to cool the air to the servers' inlet temperature, in °C.
        WaterTooWarm = "water_too_warm",
        /// The fans' speed, relative to their usual one.
        FansAtLimit = "fans_at_limit",
        /// The pumps' speed, relative to their usual one.
        PumpsAtLimit = "pumps_at_limit",
        /// A tank's heat, in kW.
        TankOverloaded = "tank_overloaded",
        /// The coldest water against the room's dew point, in °C.
        Condensation = "condensation",
        /// A rack's power in kW, past which it is heavy and needs a larger frame.
        HeavyRack = "heavy_rack",
        /// A chip's watts, past what natural convection can take.
        Convection = "convection",
        /// Many two-phase fluids are PFAS.
        Pfas = "pfas",
        /// Mixed metals in one water loop.
        Corrosion = "corrosion",
        /// Unfiltered coolant in cold plates.
        Fouling = "fouling",
        /// A rear door's spare capacity, as a share of its load.
        DoorMargin = "door_margin",
        /// CDUs that give the liquid's heat back to the room, in kW.
        HeatToRoom = "heat_to_room",
    }
}

/// An issue that applies.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Which.
    #[serde(rename = "id")]
    pub issue: Issue,
    /// The design cannot work. Otherwise it is a hazard to plan for.
    pub fatal: bool,
    /// The quantity at fault; 0 where there is none.
    pub value: f64,
    /// The bound that it passes; 0 where there is none.
    pub limit: f64,
}

impl Issue {
    pub(crate) fn fatal(self, applies: bool, value: f64, limit: f64) -> Option<Finding> {
        applies.then_some(Finding { issue: self, fatal: true, value, limit })
    }

    pub(crate) fn hazard(self, applies: bool, value: f64, limit: f64) -> Option<Finding> {
        applies.then_some(Finding { issue: self, fatal: false, value, limit })
    }
}
