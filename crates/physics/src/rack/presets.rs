//! Racks to start from. Each is inputs only; the model computes the rest.

use crate::Scenario;

named! {
    /// A ready-made rack.
    Preset {
        /// The most common rack in today's fleet: 9 kW of CPU servers.
        Fleet = "fleet-9kw",
        /// Four eight-GPU servers on air: 30 kW.
        Air = "air-30kw",
        /// The default rack.
        Default = "default",
        /// A GB200 NVL72: 132 kW, of which 115 go to liquid.
        Gb200 = "gb200-nvl72",
        /// A 600 kW rack, with cold plates built for it.
        Future = "600kw",
    }
}

impl Preset {
    /// The preset's inputs. The totals are published; the split between chips is illustrative.
    pub fn scenario(self) -> Scenario {
        Scenario::from_query(match self {
            Self::Fleet => "cooling=air&accelerators=0&servers=18&server_w=400&pue=1.5",
            Self::Air => "cooling=air&accelerators=32&accelerator_w=600&servers=4&pue=1.4",
            Self::Default => "",
            Self::Gb200 => "accelerator_w=1200&server_w=1350&capture=0.87",
            Self::Future => {
                "accelerators=144&accelerator_w=3200&servers=36&server_w=1460&fan_share=0.01&capture=0.96\
                 &pue=1.1&cold_plate_limit_kw=650"
            }
        })
        .0
    }
}
