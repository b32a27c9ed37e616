//! What one wasm file holds.

pub struct Bundle {
    /// The parts of the English catalogue.
    pub(crate) words: &'static [&'static str],
}

impl Bundle {
    pub const RACK: Self = Self { words: &[wattstack_words::RACK] };
}
