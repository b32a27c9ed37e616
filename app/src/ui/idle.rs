//! Why a control does nothing just now.

use wattstack_charts::Study;
use wattstack_physics::Param;
use wattstack_physics::rack::{Cooling, Hold};
use wattstack_words::{Words, say};

pub fn reason(param: &Param, study: &Study, words: &Words) -> Option<String> {
    let (rack, mode) = (study.scenario.rack(), study.rack.cooling);
    let hold = study.comparison.as_ref().map_or(Hold::Own, |comparison| comparison.hold);
    let only_with = |needed: Cooling| {
        (mode != needed).then(|| say!(words, "idle.mode", mode = words.about("cooling", needed.id(), "with")))
    };
    let idle = match param.key() {
        "capture" => return (mode != Cooling::DirectToChip).then(|| words.of("idle.capture", mode.id())),
        "air_limit_kw" => return only_with(Cooling::Air),
        "rear_door_limit_kw" => return only_with(Cooling::RearDoor),
        "cold_plate_limit_kw" | "room_air_limit_kw" => return only_with(Cooling::DirectToChip),
        "immersion_limit_kw" => return only_with(Cooling::Immersion),
        "air_delta_t_k" => mode == Cooling::Air,
        "pue" => hold != Hold::Own,
        "typical_pue" => hold != Hold::Typical,
        "accelerator_w" => rack.accelerators() == 0.0,
        "server_w" => rack.servers() == 0.0,
        _ => false,
    };
    idle.then(|| words.of("idle", param.key()))
}
