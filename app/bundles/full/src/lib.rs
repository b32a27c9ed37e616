//! The bundle that holds everything. It is fetched when a reader goes beyond the Rack lab.

use wasm_bindgen::prelude::wasm_bindgen;
use wattstack_app::{Bundle, Handle, Host};

#[wasm_bindgen]
pub fn mount(host: Host, query: &str) -> Handle {
    Handle::mount(&Bundle::FULL, host, query)
}
