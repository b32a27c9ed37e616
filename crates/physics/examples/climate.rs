//! Prints a weather file's monthly statistics, as `src/weather/climates.txt` holds them.
//!
//! `cargo run --example climate < FILE.epw`

use std::io::Read;
use wattstack_physics::weather::Weather;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes)?;
    for month in Weather::read(&bytes)?.statistics() {
        println!("{month}");
    }
    Ok(())
}
