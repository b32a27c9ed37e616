//! What the simulator asks of whatever holds it. `web/host.ts` provides it.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, HtmlElement, HtmlInputElement};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    /// Where to mount.
    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Host) -> HtmlElement;

    /// 1234567.5 as the reader's locale writes it.
    #[wasm_bindgen(method, getter, js_name = numberSample)]
    pub fn number_sample(this: &Host) -> String;

    /// Whether the reader has asked for less motion.
    #[wasm_bindgen(method, getter)]
    pub fn still(this: &Host) -> bool;

    /// Something changed; `Handle::settle` is due once things are quiet.
    #[wasm_bindgen(method)]
    pub fn touched(this: &Host);

    /// A change is complete. It either starts a step of history or continues the last one.
    #[wasm_bindgen(method)]
    pub fn settled(this: &Host, query: &str, new_step: bool);

    /// The address of the simulator with this query.
    #[wasm_bindgen(method)]
    pub fn link(this: &Host, query: &str) -> String;

    /// Calls `done(worked)`.
    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str, done: JsValue);

    #[wasm_bindgen(method)]
    pub fn save(this: &Host, name: &str, text: &str);

    #[wasm_bindgen(method, js_name = savePng)]
    pub fn save_png(this: &Host, name: &str, canvas: &HtmlCanvasElement);

    /// Calls `done(name, bytes)` with the chosen file, cut off one byte past `limit`.
    #[wasm_bindgen(method, js_name = readFile)]
    pub fn read_file(this: &Host, input: &HtmlInputElement, limit: usize, done: JsValue);

    /// Calls `changed(width, pixel_ratio, colours)` now and whenever one changes, until the returned function is
    /// called. The colours are those of the `inks`, a list of names.
    #[wasm_bindgen(method)]
    pub fn watch(this: &Host, canvas: &HtmlCanvasElement, inks: &str, changed: &JsValue) -> js_sys::Function;
}
