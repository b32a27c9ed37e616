//! The bundle that every page loads first: the Rack lab.

use wasm_bindgen::prelude::wasm_bindgen;
use wattstack_app::{Bundle, Handle, Host};

#[wasm_bindgen]
pub fn mount(host: Host, query: &str) -> Handle {
    Handle::mount(&Bundle::RACK, host, query)
}
