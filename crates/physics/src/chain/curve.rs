//! Efficiency against load. A loss is a share of the rating, at load fraction `x`.

use crate::units::Efficiency;

named! {
    /// A stage with no published curves.
    PlainCurve {
        /// The rack's fixed efficiency.
        Fixed = "fixed",
        /// The scenario's own `a`, `b` and `c`.
        Custom = "custom",
    }
}

named! {
    /// A power supply's 80 PLUS tier (230 V, internal, redundant).
    PsuCurve {
        /// The rack's fixed efficiency.
        Fixed = "fixed",
        /// 81 / 85 / 81 % at 20 / 50 / 100 % load.
        Bronze = "bronze",
        /// 85 / 89 / 85 %.
        Silver = "silver",
        /// 88 / 92 / 88 %.
        Gold = "gold",
        /// 90 / 94 / 91 %.
        Platinum = "platinum",
        /// 94 / 96 / 91 %, and 90 % at 10 % load.
        Titanium = "titanium",
        /// The scenario's own `a`, `b` and `c`.
        Custom = "custom",
    }
}

named! {
    /// A kind of UPS. The curves are illustrative, shaped to meet the published efficiencies.
    UpsCurve {
        /// The rack's fixed efficiency.
        Fixed = "fixed",
        /// Modern double conversion: 95 % or more from half load up.
        DoubleConversion = "double-conversion",
        /// Eco mode: about 99 %.
        Eco = "eco",
        /// Double conversion of the 1990s: 85–90 %.
        Legacy = "legacy",
        /// A small site's: 77–85 %.
        SmallSite = "small-site",
        /// Batteries in the rack, and no UPS.
        Battery = "battery",
        /// The scenario's own `a`, `b` and `c`.
        Custom = "custom",
    }
}

named! {
    /// A 500 kVA dry-type transformer that just meets 10 CFR 431 at 35 % load.
    TransformerCurve {
        /// The rack's fixed efficiency.
        Fixed = "fixed",
        /// 99.14 %.
        Doe2016 = "doe-2016",
        /// 99.31 %, required after April 2029.
        Doe2029 = "doe-2029",
        /// The scenario's own `a`, `b` and `c`.
        Custom = "custom",
    }
}

/// How a stage's efficiency follows its load.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Curve {
    /// It does not.
    Fixed(Efficiency),
    /// `loss = a + b·x + c·x²`.
    Quadratic([f64; 3]),
    /// Through three or four `(load, efficiency)` points. No one quadratic meets four, so two meet at the third.
    Through(&'static [(f64, f64)]),
}

impl Curve {
    /// The efficiency at a load above zero.
    ///
    /// ```
    /// # use wattstack_physics::chain::PsuCurve;
    /// let titanium = PsuCurve::Titanium.published().unwrap();
    /// assert!((titanium.efficiency(0.1).fraction() - 0.90).abs() < 1e-12);
    /// ```
    pub fn efficiency(self, x: f64) -> Efficiency {
        let loss = match self {
            Self::Fixed(efficiency) => return efficiency,
            Self::Quadratic([a, b, c]) => a + x * (b + x * c),
            Self::Through(points) => {
                let from = usize::from(points.len() > 3 && x > points[2].0);
                let [(x0, y0), (x1, y1), (x2, y2)] =
                    [0, 1, 2].map(|at| points[from + at]).map(|(x, eta)| (x, x / eta - x));
                let (first, second) = ((y1 - y0) / (x1 - x0), (y2 - y1) / (x2 - x1));
                y0 + (x - x0) * (first + (x - x1) * (second - first) / (x2 - x0))
            }
        };
        Efficiency::from_fraction(x / (x + loss))
    }
}

impl PsuCurve {
    /// The tier's curve, if this is a tier.
    pub fn published(self) -> Option<Curve> {
        Some(Curve::Through(match self {
            Self::Bronze => &[(0.2, 0.81), (0.5, 0.85), (1.0, 0.81)],
            Self::Silver => &[(0.2, 0.85), (0.5, 0.89), (1.0, 0.85)],
            Self::Gold => &[(0.2, 0.88), (0.5, 0.92), (1.0, 0.88)],
            Self::Platinum => &[(0.2, 0.90), (0.5, 0.94), (1.0, 0.91)],
            Self::Titanium => &[(0.1, 0.90), (0.2, 0.94), (0.5, 0.96), (1.0, 0.91)],
            Self::Fixed | Self::Custom => return None,
        }))
    }
}

impl UpsCurve {
    /// The kind's curve, if it has one of its own.
    pub fn published(self) -> Option<Curve> {
        Some(Curve::Quadratic(match self {
            Self::DoubleConversion => [0.017, 0.012, 0.01],
            Self::Eco => [0.002, 0.005, 0.003],
            Self::Legacy => [0.04, 0.05, 0.03],
            Self::SmallSite => [0.06, 0.08, 0.04],
            Self::Fixed | Self::Battery | Self::Custom => return None,
        }))
    }
}

impl TransformerCurve {
    /// The rule's curve, if this is a rule. Core and copper loss are taken to be equal at the rule's 35 % load.
    pub fn published(self) -> Option<Curve> {
        const LOAD: f64 = 0.35;
        let efficiency = match self {
            Self::Doe2016 => 0.9914,
            Self::Doe2029 => 0.9931,
            Self::Fixed | Self::Custom => return None,
        };
        let half = (LOAD / efficiency - LOAD) / 2.0;
        Some(Curve::Quadratic([half, 0.0, half / (LOAD * LOAD)]))
    }
}
