//! Lessons in the page: the menu, a lesson's steps and summary, and the glossary.

mod glossary;
mod menu;
mod run;
mod source;
mod step;
mod summary;

pub use glossary::view as glossary;
pub use menu::view as menu;
pub use source::view as lesson;
