//! Seeded random numbers (SplitMix64). Stored scenarios depend on the sequence, which a library might change.

pub(crate) struct Random(u64);

impl Random {
    /// `stream` keeps one use of a seed apart from another.
    pub fn new(seed: f64, stream: u64) -> Self {
        let mut random = Self((seed as u64) << 8 | stream);
        Self(random.bits())
    }

    #[inline(always)]
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    /// From 0 up to 1.
    pub fn uniform(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Nearly normal, with mean 0 and spread 1: the sum of four uniform numbers, so never beyond ±3.5.
    #[inline(always)]
    pub fn normal(&mut self) -> f64 {
        let bits = self.bits();
        let sum = (bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48);
        (sum as f64 / 65_535.0 - 2.0) * 1.732_050_807_568_877_2
    }
}
