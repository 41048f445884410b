//! What the custom elements call: the only place that parses attributes and makes DOM events.
//! Their JavaScript half is `js/elements.js`.

mod choices;
#[cfg(feature = "gallery")]
mod define;
mod events;
mod inputs;
mod runtime;
mod text;

#[cfg(feature = "gallery")]
pub use define::define_elements;
