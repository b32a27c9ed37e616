//! The cooling modes, and what each brings with it.

use super::Inputs;
use crate::units::{Power, TempDelta};

named! {
    /// How heat leaves the rack.
    Cooling {
        /// Fans blow it into the room.
        Air = "air",
        /// Fans blow it through a water coil in the rack's back door.
        RearDoor = "rear-door",
        /// Cold plates take most of it from the chips; fans blow the rest into the room.
        DirectToChip = "direct-to-chip",
        /// The servers sit in a tank of liquid.
        Immersion = "immersion",
    }
}

/// A mode's illustrative defaults.
pub(super) struct Typical {
    pub fan_share: f64,
    pub delta_t_k: f64,
    pub pue: f64,
}

impl Cooling {
    pub(super) fn typical(self) -> Typical {
        let (fan_share, delta_t_k, pue) = match self {
            Self::Air => (0.08, 15.0, 1.5),
            Self::RearDoor => (0.08, 10.0, 1.3),
            Self::DirectToChip => (0.03, 10.0, 1.15),
            Self::Immersion => (0.0, 10.0, 1.08),
        };
        Typical { fan_share, delta_t_k, pue }
    }
}

impl Inputs<'_> {
    /// The share of the rack's heat that leaves in liquid.
    pub fn liquid_share(self) -> f64 {
        match self.cooling() {
            Cooling::Air => 0.0,
            Cooling::DirectToChip => self.capture(),
            Cooling::RearDoor | Cooling::Immersion => 1.0,
        }
    }

    /// How much the water and the air warm.
    pub(crate) fn rises(self) -> (TempDelta, TempDelta) {
        match self.cooling() {
            // There is no water here; its usual rise serves to show what water would do.
            Cooling::Air => (TempDelta::from_k(Cooling::DirectToChip.typical().delta_t_k), self.delta_t_k()),
            _ => (self.delta_t_k(), self.air_delta_t_k()),
        }
    }

    /// The most heat that the mode can put into liquid and into the room's air, where it uses each.
    pub(super) fn heat_limits(self, mode: Cooling) -> (Option<Power>, Option<Power>) {
        match mode {
            Cooling::Air => (None, Some(self.air_limit_kw())),
            Cooling::RearDoor => (Some(self.rear_door_limit_kw()), None),
            Cooling::DirectToChip => (Some(self.cold_plate_limit_kw()), Some(self.room_air_limit_kw())),
            Cooling::Immersion => (Some(self.immersion_limit_kw()), None),
        }
    }
}
