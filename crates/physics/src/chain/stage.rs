//! The five stages, and where each one works on its curve.

use super::{Curve, PlainCurve, PsuCurve, TransformerCurve, UpsCurve};
use crate::Scenario;

named! {
    /// A stage of the chain, from the silicon outward.
    Stage {
        /// Voltage regulators.
        Vrm = "vrm",
        /// Power supplies, or the sidecar.
        Psu = "psu",
        /// Power distribution.
        Pdu = "pdu",
        /// The UPS, or rack batteries.
        Ups = "ups",
        /// The transformer.
        Transformer = "transformer",
    }
}

named! {
    /// Spare capacity. All units share the load, so each runs lighter.
    Redundancy {
        /// None.
        N = "n",
        /// One more unit.
        NPlusOne = "n+1",
        /// A second of everything.
        TwoN = "2n",
    }
}

impl Redundancy {
    /// Capacity installed over capacity needed, where `units` are needed.
    pub fn factor(self, units: f64) -> f64 {
        match self {
            Self::N => 1.0,
            Self::NPlusOne => (units + 1.0) / units,
            Self::TwoN => 2.0,
        }
    }
}

impl Stage {
    /// The stage's curve in this scenario.
    #[inline]
    pub fn curve(self, scenario: &Scenario) -> Curve {
        let (rack, c) = (scenario.rack(), scenario.chain());
        let (custom, published, fixed) = match self {
            Self::Psu if c.sidecar() => (None, None, c.sidecar_efficiency()),
            Self::Ups if c.sidecar() || c.ups_curve() == UpsCurve::Battery => (None, None, c.battery_efficiency()),
            Self::Vrm => (
                (c.vrm_curve() == PlainCurve::Custom).then(|| [c.vrm_a(), c.vrm_b(), c.vrm_c()]),
                None,
                rack.vrm_efficiency(),
            ),
            Self::Pdu => (
                (c.pdu_curve() == PlainCurve::Custom).then(|| [c.pdu_a(), c.pdu_b(), c.pdu_c()]),
                None,
                rack.pdu_efficiency(),
            ),
            Self::Psu => (
                (c.psu_curve() == PsuCurve::Custom).then(|| [c.psu_a(), c.psu_b(), c.psu_c()]),
                c.psu_curve().published(),
                rack.psu_efficiency(),
            ),
            Self::Ups => (
                (c.ups_curve() == UpsCurve::Custom).then(|| [c.ups_a(), c.ups_b(), c.ups_c()]),
                c.ups_curve().published(),
                rack.ups_efficiency(),
            ),
            Self::Transformer => (
                (c.transformer_curve() == TransformerCurve::Custom)
                    .then(|| [c.transformer_a(), c.transformer_b(), c.transformer_c()]),
                c.transformer_curve().published(),
                rack.transformer_efficiency(),
            ),
        };
        custom.map(Curve::Quadratic).or(published).unwrap_or(Curve::Fixed(fixed))
    }

    /// The load at full power as a share of the rating, with every spare out of service.
    pub(crate) fn loading(self, scenario: &Scenario) -> f64 {
        let chain = scenario.chain();
        match self {
            Self::Vrm => chain.vrm_loading(),
            Self::Psu => chain.psu_loading(),
            Self::Pdu => chain.pdu_loading(),
            Self::Ups => chain.ups_loading(),
            Self::Transformer => chain.transformer_loading(),
        }
    }

    /// The same with the spares sharing it.
    pub(crate) fn working_point(self, scenario: &Scenario) -> f64 {
        let redundancy = match self {
            Self::Vrm => Redundancy::N,
            Self::Psu => scenario.chain().psu_redundancy(),
            _ => scenario.chain().redundancy(),
        };
        self.loading(scenario) / redundancy.factor(scenario.chain().units())
    }
}
