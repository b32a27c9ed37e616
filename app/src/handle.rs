//! A mounted simulator, as its host sees it. Freeing the handle unmounts it.

use crate::app::App;
use crate::state::State;
use crate::{Bundle, Host, shell};
use leptos::prelude::*;
use std::any::Any;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Handle {
    app: App,
    _mounted: Box<dyn Any>,
}

impl Handle {
    pub fn mount(bundle: &'static Bundle, host: Host, query: &str) -> Self {
        let (query, made) = (query.to_owned(), std::rc::Rc::new(std::cell::Cell::new(None)));
        let slot = made.clone();
        let mounted = leptos::mount::mount_to(host.root(), move || {
            let app = App::new(bundle, host, &query);
            slot.set(Some(app));
            shell::view(app)
        });
        Self { app: made.get().expect("mounting runs its closure at once"), _mounted: Box::new(mounted) }
    }
}

#[wasm_bindgen]
impl Handle {
    /// Replaces the whole state with a link's.
    pub fn load(&self, query: &str) {
        let mut loaded = State::default();
        self.app.notice.set(None);
        self.app.report(&loaded.apply(query));
        self.app.change(&|state| *state = loaded.clone());
    }

    /// Completes a change that has come to rest, and announces its result.
    pub fn settle(&self) {
        self.app.settle();
        self.app.announcement.set(untrack(|| shell::summary(self.app)));
    }

    /// Undoes (−1) or redoes (1).
    pub fn travel(&self, by: isize) {
        self.app.travel(by);
    }
}
