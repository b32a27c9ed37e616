//! The back-end network: a fat tree with one port for each GPU.

use super::Inputs;
use serde::Serialize;

/// GPU ports for each uplink, for each of the fabric's options but the first, which has no back end.
const OVERSUBSCRIPTION: [f64; 4] = [7.0, 3.0, 2.0, 1.0];

/// A fabric's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fabric {
    /// In all tiers.
    pub switches: f64,
    /// Switch ports in use.
    pub ports: f64,
    /// Those ports and the GPUs' cards.
    pub cost_usd: f64,
}

impl Fabric {
    /// For the fabric line's option of this `rank`.
    pub(super) fn of(basis: Inputs, gpus: f64, rank: usize) -> Self {
        let Some(ratio) = rank.checked_sub(1).map(|at| OVERSUBSCRIPTION[at]) else { return Self::default() };
        let radix = basis.radix();
        let (leaves, uplinks) = ((gpus / (radix * ratio / (ratio + 1.0)).floor()).ceil(), (gpus / ratio).ceil());
        let (switches, ports) = if gpus <= radix {
            (1.0, gpus)
        } else if leaves <= radix {
            (leaves + (uplinks / radix).ceil(), gpus + 2.0 * uplinks)
        } else {
            (leaves + (2.0 * uplinks / radix).ceil() + (uplinks / radix).ceil(), gpus + 4.0 * uplinks)
        };
        Self { switches, ports, cost_usd: ports * basis.port_usd() + gpus * basis.nic_usd() }
    }

    pub(super) fn non_blocking(basis: Inputs, gpus: f64) -> Self {
        Self::of(basis, gpus, OVERSUBSCRIPTION.len())
    }
}
