//! Moving through a list by keyboard.

use super::drawn::Drawn;
use super::viewport::Viewport;
use super::window::Window;
use crate::state::{Reveal, Scroll};

/// How much of the viewport a page key moves by, as in browsers.
const PAGE_SHARE: f64 = 0.875;

impl<T: PartialEq + Send + Sync> Window<T> {
    /// Where a key takes the focus. From an item that is out of view, the steps start in view.
    pub fn target_of_key(&self, key: &str) -> Option<Reveal> {
        let viewport = Viewport::around(&self.list);
        let in_view: Vec<&Drawn<T>> = self.in_view(&viewport).collect();
        let whole = in_view.iter().find(|row| row.top() >= viewport.top - 1.0).or(in_view.first())?;
        let focused = in_view.iter().find(|row| row.has_focus());
        let last = self.heights.len.checked_sub(1)?;
        let page = |direction: f64| {
            let from = focused.unwrap_or(whole);
            let index =
                self.heights.index_at(self.heights.offset(from.index) + direction * viewport.height() * PAGE_SHARE);
            (index != from.index).then(|| (index, Scroll::To((from.top() - viewport.top).max(0.0) as i32)))
        };
        let (index, scroll) = match (key, focused) {
            ("ArrowDown", Some(row)) => (row.index + 1, Scroll::Nearest),
            ("ArrowUp", Some(row)) => (row.index.checked_sub(1)?, Scroll::Nearest),
            ("ArrowDown" | "ArrowUp", None) => (whole.index, Scroll::Nearest),
            ("PageDown", _) => page(1.0)?,
            ("PageUp", _) => page(-1.0)?,
            ("Home", _) => (0, Scroll::Nearest),
            ("End", _) => (last, Scroll::Nearest),
            _ => return None,
        };
        Some(Reveal { key: self.items.get(index)?.0, scroll, takes_focus: true })
    }
}
