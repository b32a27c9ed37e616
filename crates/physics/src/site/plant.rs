//! How a plant rejects one stream of heat in one hour. This runs 17,520 times a year, so it is plain arithmetic.

use super::Plant;
use crate::Scenario;
use crate::weather::{Air, SEA_LEVEL_PA, saturation_ratio};
use serde::Serialize;

/// Water's latent heat near 22 °C is 2,450 kJ/kg. All of a tower's heat is taken to leave this way.
pub(super) const LITRES_PER_KWH: f64 = 3600.0 / 2450.0;
/// The water that circulates for each kWh, in a tower that cools it by 5 K.
const CIRCULATED_PER_KWH: f64 = 3600.0 / (4.18 * 5.0);
/// Air cools this much for each kg/kg of water that evaporates into it.
const KELVINS_PER_RATIO: f64 = 2450.0 / 1.006;
/// A chiller evaporates this much colder than the water that it makes.
const EVAPORATOR_K: f64 = 3.0;

named! {
    /// What cools a stream in an hour.
    Mode {
        /// The weather alone.
        Free = "free",
        /// The weather, with water evaporated into the air first.
        Evaporative = "evaporative",
        /// The weather for a part, and a chiller for the rest.
        Mixed = "mixed",
        /// A chiller alone.
        Chiller = "chiller",
        /// Nothing can make it as cool as it should be.
        TooWarm = "too-warm",
    }
}

impl Mode {
    /// Whether it is cool enough with no compressor.
    pub fn is_free(self) -> bool {
        matches!(self, Self::Free | Self::Evaporative)
    }
}

/// Water used, in litres.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Water {
    /// In towers and on pads.
    pub evaporation_l: f64,
    /// Drained to keep the rest from getting too salty.
    pub blowdown_l: f64,
    /// Lost as spray.
    pub drift_l: f64,
    /// Put into the hall's air.
    pub humidification_l: f64,
}

impl Water {
    /// All of it.
    #[inline(always)]
    pub fn total_l(&self) -> f64 {
        self.evaporation_l + self.blowdown_l + self.drift_l + self.humidification_l
    }
}

/// A stream of heat that the plant must take, for one rack.
#[derive(Clone, Copy, Default)]
pub(super) struct Stream {
    pub heat_kw: f64,
    /// The heat that its fans and pumps are driven as if they moved: more than `heat_kw` at part load.
    pub driven_kw: f64,
    /// The plant's water as it goes to the stream, and how much warmer it comes back.
    pub water_c: f64,
    pub rise_k: f64,
    /// For the room's air: its supply temperature and its rise.
    pub air: Option<(f64, f64)>,
}

/// What rejecting a stream took.
pub(super) struct Duty {
    pub mode: Mode,
    pub chiller_kw: f64,
    pub fans_kw: f64,
    pub pumps_kw: f64,
    /// The heat that left through towers, dry coolers and exhaust air.
    pub rejected_kw: f64,
    pub chilled_share: f64,
    /// Outdoor air as a share of the hall's airflow.
    pub outdoor_share: f64,
    pub evaporation_l: f64,
    pub drift_l: f64,
}

/// The plant's settings, read once.
#[derive(Clone, Copy)]
pub(super) struct Machines {
    plant: Plant,
    adiabatic: bool,
    trim: bool,
    tower_k: f64,
    dry_k: f64,
    air_condenser_k: f64,
    water_condenser_k: f64,
    least_lift_k: f64,
    carnot: f64,
    pads: f64,
    /// At sea level; the limit is a dew point, so its ratio grows as pressure falls.
    dampest: f64,
    drift: f64,
    pumps: f64,
    tower_fans: f64,
    dry_fans: f64,
}

impl Machines {
    pub fn of(scenario: &Scenario) -> Self {
        let site = scenario.site();
        Self {
            plant: site.plant(),
            adiabatic: site.adiabatic() || site.plant() == Plant::Airside,
            trim: site.trim_chiller() || site.plant() != Plant::DryCooler,
            tower_k: site.tower_approach_k().k(),
            dry_k: scenario.thermal().outdoor_approach_k().k(),
            air_condenser_k: site.air_condenser_k().k(),
            water_condenser_k: site.water_condenser_k().k(),
            least_lift_k: site.least_lift_k().k(),
            carnot: site.carnot_share(),
            pads: site.pad_effectiveness(),
            dampest: saturation_ratio(site.max_dew_point_c().c(), SEA_LEVEL_PA),
            drift: site.drift(),
            pumps: site.pump_share(),
            tower_fans: site.tower_fan_share(),
            dry_fans: site.dry_fan_share(),
        }
    }

    #[inline(always)]
    pub fn reject(&self, stream: &Stream, air: &Air) -> Duty {
        let (dry, wet) = (air.dry_bulb_c, air.wet_bulb_c);
        let pad_drop = self.pads * (dry - wet);
        // What the weather offers, what is wanted, how much warmer that comes back, and what the pads took off.
        let (offered, wanted, rise, drop) = match (self.plant, stream.air) {
            (Plant::AirChiller, _) => (f64::INFINITY, stream.water_c, stream.rise_k, 0.0),
            (Plant::WaterChiller, _) => (wet + self.tower_k, stream.water_c, stream.rise_k, 0.0),
            (Plant::Airside, Some((supply, rise))) => {
                let room = (self.dampest * SEA_LEVEL_PA / air.pressure_pa - air.humidity_ratio) * KELVINS_PER_RATIO;
                let drop = clamp(dry - supply, 0.0, if pad_drop < room { pad_drop } else { room });
                (if room < 0.0 { f64::INFINITY } else { dry - drop }, supply, rise, drop)
            }
            // Under an airside plant, liquid has dry coolers of its own.
            _ => {
                let drop = if self.adiabatic { clamp(dry + self.dry_k - stream.water_c, 0.0, pad_drop) } else { 0.0 };
                (dry - drop + self.dry_k, stream.water_c, stream.rise_k, drop)
            }
        };
        let short = if offered - wanted < 1e-9 { 0.0 } else { clamp((offered - wanted) / rise, 0.0, 1.0) };
        let chilled_share = if self.trim { short } else { 0.0 };
        let mode = match short {
            0.0 if drop > 0.0 => Mode::Evaporative,
            0.0 => Mode::Free,
            _ if !self.trim => Mode::TooWarm,
            1.0 => Mode::Chiller,
            _ => Mode::Mixed,
        };

        let has_tower = matches!(self.plant, Plant::WaterChiller | Plant::Airside);
        let condensing =
            if has_tower { wet + self.tower_k + self.water_condenser_k } else { dry + self.air_condenser_k };
        let evaporating = stream.water_c - EVAPORATOR_K;
        let lift = clamp(condensing - evaporating, self.least_lift_k, f64::MAX);
        let work = chilled_share * lift / (self.carnot * (evaporating + 273.15));

        // Shares of the stream's heat, by the way that they leave.
        let (free, condenser) = (1.0 - chilled_share, chilled_share + work);
        let (tower, coolers, exhaust) = match (self.plant, stream.air) {
            (Plant::WaterChiller, _) => (free + condenser, 0.0, 0.0),
            (Plant::Airside, Some(_)) => (condenser, 0.0, free),
            (Plant::Airside, None) => (condenser, free, 0.0),
            _ => (0.0, free + condenser, 0.0),
        };
        // Air crosses the pads at the rate that carries the heat with the stream's own rise.
        let on_pads = if mode == Mode::Chiller { 0.0 } else { drop / rise };
        Duty {
            mode,
            chiller_kw: stream.heat_kw * work,
            fans_kw: stream.driven_kw * (tower * self.tower_fans + coolers * self.dry_fans),
            pumps_kw: stream.driven_kw * (tower + coolers) * self.pumps,
            rejected_kw: stream.heat_kw * (tower + coolers + exhaust),
            chilled_share,
            // On a cold day a little outdoor air is enough, mixed with the hall's own.
            outdoor_share: if exhaust > 0.0 { rise / clamp(wanted + rise - offered, rise, f64::MAX) } else { 0.0 },
            evaporation_l: stream.heat_kw * (tower + on_pads) * LITRES_PER_KWH,
            drift_l: stream.heat_kw * tower * CIRCULATED_PER_KWH * self.drift,
        }
    }
}

/// Unlike `f64::clamp`, this lets the floor win over a lower ceiling, and costs no call in a build made small.
#[inline(always)]
pub(super) fn clamp(value: f64, floor: f64, ceiling: f64) -> f64 {
    let capped = if value > ceiling { ceiling } else { value };
    if capped < floor { floor } else { capped }
}
