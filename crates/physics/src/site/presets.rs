//! Air-cooled halls of the kinds that Lei and Masanet (2022) studied. Each is one set of inputs for every climate.

use crate::Scenario;

named! {
    /// A ready-made hall.
    Preset {
        /// A large hall with an airside economiser and evaporative cooling.
        LargeAirside = "large-airside",
        /// A large hall with a tower, a waterside economiser and a water-cooled chiller.
        LargeWaterside = "large-waterside",
        /// A midsize hall with cold air, an air-cooled chiller, steam humidifiers and an ageing power chain.
        MidsizeAirChiller = "midsize-air-chiller",
    }
}

impl Preset {
    /// The preset's inputs.
    pub fn scenario(self) -> Scenario {
        let own = match self {
            Self::LargeAirside => {
                "racks=3000&site.plant=airside&site.carnot_share=0.6&site.air_handler_share=0.05&site.max_dew_point_c=16&site.min_dew_point_c=-6"
            }
            Self::LargeWaterside => {
                "racks=3000&site.carnot_share=0.6&site.air_handler_share=0.025&thermal.coil_approach_k=5"
            }
            Self::MidsizeAirChiller => {
                "racks=150&ups_efficiency=0.9&pdu_efficiency=0.97&site.plant=air-chiller&site.supply_c=17\
                 &site.carnot_share=0.35&site.air_handler_share=0.09&site.pump_share=0.02&site.lighting_share=0.03\
                 &site.latent_share=0.025&site.humidifier_kwh_l=0.7"
            }
        };
        Scenario::from_query(&["cooling=air&accelerators=0&server_w=400&", own].concat()).0
    }
}
