//! Which items to draw, and keeping the reader's place while they change.

use std::ops::Range;
use std::rc::Rc;

use leptos::prelude::Read;
use web_sys::{Element, HtmlElement, ScrollBehavior, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::drawn::{Drawer, Drawn, reuse, set_pixels};
use super::heights::{Heights, MAX_LIST_PIXELS};
use super::items::{InView, Items};
use super::viewport::Viewport;
use crate::state::{Reveal, Scroll};
use crate::ui::kit::dom::focus;

/// How far past the viewport rows are drawn once the reader scrolls. The first frame draws none that it need not.
const OVERSCAN_PIXELS: f64 = 400.0;
/// A guess for the first frame, which measuring replaces.
const FIRST_ROW_PIXELS: f64 = 62.0;

/// Why the list is being looked at again.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Change {
    Scrolled,
    Resized,
    /// The same list, with items added, changed or removed.
    Updated,
    /// Another list, in which the reader has no place to keep.
    Replaced,
    Revealed(Reveal),
}

pub(super) struct Window<T: Send + Sync + 'static> {
    pub list: HtmlElement,
    /// Places are measured from this, so that a notice that appears above the list moves no row.
    frame: HtmlElement,
    pub items: Rc<dyn Items<T>>,
    drawer: Drawer<T>,
    drawn: Vec<Drawn<T>>,
    stop: &'static str,
    pub heights: Heights,
    /// The width at which the usual height was learnt.
    width: i32,
    overscan: f64,
    /// The first row in view and its distance from the origin, once the list's top is out of view.
    place: Option<(HtmlElement, f64)>,
}

/// A row to hold still, and where it is on screen.
struct Anchor {
    index: usize,
    element: HtmlElement,
    top: f64,
}

impl<T: PartialEq + Send + Sync> Window<T> {
    pub fn new(
        list: HtmlElement,
        frame: HtmlElement,
        items: Rc<dyn Items<T>>,
        drawer: Drawer<T>,
        stop: &'static str,
    ) -> Self {
        let heights = Heights::new(FIRST_ROW_PIXELS, 0);
        Self { list, frame, items, drawer, drawn: Vec::new(), stop, heights, width: 0, overscan: 0.0, place: None }
    }

    /// Returns the scrolling ancestor and, if the list is laid out, what is in view.
    pub fn settle(&mut self, change: &Change) -> (Option<Element>, Option<InView>) {
        let viewport = Viewport::around(&self.list);
        let had_focus = self.drawn.iter().any(Drawn::has_focus);
        match change {
            Change::Scrolled => self.overscan = OVERSCAN_PIXELS,
            Change::Replaced => (self.place, self.width, self.overscan) = (None, 0, 0.0),
            _ => {}
        }
        // The controls stay in view above such a list, so the reader may change it from anywhere.
        if *change == Change::Replaced && self.has_own_scroller(&viewport) {
            viewport.scroll_by(-MAX_LIST_PIXELS);
        }
        self.restore_place(&viewport);
        if !matches!(change, Change::Scrolled | Change::Resized) {
            self.follow_rows();
        }
        let mut anchor = self.anchor(change, &viewport);
        let reveal = match change {
            Change::Revealed(reveal) => Some(reveal.clone()),
            Change::Updated if anchor.is_none() => self.successor_of_place(),
            _ => None,
        };
        if let Some(reveal) = reveal {
            self.reveal(&reveal);
            anchor = self.drawn.iter().find(|row| row.key == reveal.key).map(Anchor::at);
        }
        let in_view = self.draw_around(anchor.as_ref(), change, &viewport);
        if had_focus && !self.drawn.iter().any(Drawn::has_focus) {
            focus(&self.list);
        }
        // Drawing may have made an ancestor scroll.
        let viewport = if viewport.scroller.is_some() { viewport } else { Viewport::around(&self.list) };
        self.place = self.first_in_view(&viewport).map(|row| (row.element.clone(), row.top() - self.origin(&viewport)));
        let end = self.list.get_bounding_client_rect().bottom();
        let is_near_end = viewport.top < end && end < viewport.bottom + viewport.height();
        let anchor = self.in_view(&viewport).next().filter(|_| viewport.is_scrolled());
        let anchor = anchor.map(|row| (row.key.clone(), (row.top() - viewport.top).round() as i32));
        let in_view =
            (self.list.client_width() > 0).then_some(InView { first_index: in_view.start, anchor, is_near_end });
        (viewport.scroller, in_view)
    }

    fn restore_place(&self, viewport: &Viewport) {
        if let Some((element, before)) = self.place.as_ref().filter(|(element, _)| element.is_connected()) {
            let now = element.get_bounding_client_rect().top() - self.origin(viewport);
            viewport.scroll_by(now - before);
        }
    }

    /// The top of something that scrolls with the rows.
    fn origin(&self, viewport: &Viewport) -> f64 {
        if self.has_own_scroller(viewport) { &self.list } else { &self.frame }.get_bounding_client_rect().top()
    }

    fn has_own_scroller(&self, viewport: &Viewport) -> bool {
        self.frame.contains(viewport.scroller.as_deref())
    }

    /// Where to go when every row that was in view has left.
    fn successor_of_place(&self) -> Option<Reveal> {
        let (element, _) = self.place.as_ref()?;
        let gone = self.drawn.iter().find(|row| row.element == *element && row.index >= self.heights.len)?;
        Some(Reveal { key: self.items.successor(&gone.item.read())?, scroll: Scroll::To(0), takes_focus: false })
    }

    /// Finds each drawn row's new index. One that has left the list gets an index past its end.
    fn follow_rows(&mut self) {
        self.heights.follow(self.items.len(), &|key| self.items.index_of(key));
        self.drawn.iter_mut().for_each(|row| row.index = self.items.index_of(&row.key).unwrap_or(usize::MAX));
    }

    pub fn in_view<'a>(&'a self, viewport: &'a Viewport) -> impl Iterator<Item = &'a Drawn<T>> {
        self.drawn.iter().filter(|row| row.index < self.heights.len).filter(|row| {
            let bounds = row.element.get_bounding_client_rect();
            bounds.bottom() > viewport.top + 1.0 && bounds.top() < viewport.bottom
        })
    }

    fn first_in_view<'a>(&'a self, viewport: &'a Viewport) -> Option<&'a Drawn<T>> {
        (self.list.get_bounding_client_rect().top() < viewport.top).then(|| self.in_view(viewport).next())?
    }

    /// At the top of the list, new items simply appear, unless the reader is busy with a row.
    fn anchor(&self, change: &Change, viewport: &Viewport) -> Option<Anchor> {
        let busy =
            || self.drawn.iter().any(Drawn::is_open).then(|| self.in_view(viewport).find(|row| row.is_open()))?;
        match change {
            Change::Replaced => None,
            Change::Updated => busy().or_else(|| self.first_in_view(viewport)),
            _ => self.first_in_view(viewport),
        }
        .map(Anchor::at)
    }

    /// Returns the rows in view.
    fn draw_around(&mut self, anchor: Option<&Anchor>, change: &Change, viewport: &Viewport) -> Range<usize> {
        let bounds = self.list.get_bounding_client_rect();
        // After a jump to the end, it is the end that must stay in view as rows turn out taller than was thought.
        let holds_end = anchor.is_none()
            && *change == Change::Scrolled
            && bounds.top() < viewport.top
            && bounds.bottom() <= viewport.bottom + 1.0;
        let (mut in_view, mut drawn) = (0..0, None);
        // Measuring can show that other rows are in view than were thought to be.
        for _ in 0..3 {
            let end = self.heights.offset(self.heights.len);
            let top = match anchor {
                Some(anchor) => self.heights.offset(anchor.index) + viewport.top - anchor.top,
                None if holds_end => end + viewport.top - bounds.bottom(),
                None => viewport.top - bounds.top(),
            };
            // A list that is off screen keeps its nearest screenful ready.
            let (top, bottom) = (top.min(end - viewport.height()), top.max(0.0) + viewport.height());
            in_view = self.heights.index_at(top)..self.heights.index_at(bottom) + 1;
            let range = self.heights.index_at(top - self.overscan).saturating_sub(1)
                ..self.heights.index_at(bottom + self.overscan) + 1;
            if drawn.replace(range.clone()).is_some_and(|before| before.start <= range.start && range.end <= before.end)
            {
                break;
            }
            self.draw(range, change);
        }
        match anchor {
            Some(anchor) => viewport.scroll_by(anchor.element.get_bounding_client_rect().top() - anchor.top),
            None if holds_end => viewport.scroll_by(self.list.get_bounding_client_rect().bottom() - bounds.bottom()),
            None => {}
        }
        in_view
    }

    fn draw(&mut self, range: Range<usize>, change: &Change) {
        // The focused row stays wherever the reader scrolls, with its neighbours for Tab to land on.
        let focused = self.drawn.iter().find(|row| row.index < self.heights.len && row.has_focus());
        let kept = focused.map_or(0..0, |row| row.index.saturating_sub(1)..row.index + 2);
        let before = kept.clone().filter(|index| *index < range.start);
        let after = kept.filter(|index| *index >= range.end);
        let wanted: Vec<_> = before
            .chain(range.clone())
            .chain(after)
            .filter_map(|index| self.items.get(index).map(|(key, item)| (index, key, item)))
            .collect();
        // A reused row has its new height only later, so this is for when there is no place to keep.
        if *change == Change::Replaced {
            reuse(&mut self.drawn, &wanted);
        }
        self.drawer.reconcile(&mut self.drawn, wanted, &self.list);
        // Placed before measuring too, or the list would shrink for a moment and the browser would scroll up.
        self.place_rows();
        self.measure();
        self.place_rows();
    }

    fn measure(&mut self) {
        let measured: Vec<f64> = self.drawn.iter().map(|row| row.element.get_bounding_client_rect().height()).collect();
        let least = measured.iter().copied().fold(f64::INFINITY, f64::min);
        if least == 0.0 || measured.is_empty() {
            return;
        }
        let width = self.list.client_width();
        if std::mem::replace(&mut self.width, width) != width {
            // Not those that are open, or have a heading.
            let plain = || measured.iter().filter(|height| **height < least * 1.3);
            self.heights = Heights::new(plain().sum::<f64>() / plain().count() as f64, self.heights.len);
        }
        self.drawn.iter().zip(measured).for_each(|(row, height)| self.heights.record(&row.key, row.index, height));
    }

    fn place_rows(&mut self) {
        let heights = &self.heights;
        let gap = |from: usize, to: usize| if from < to { heights.offset(to) - heights.offset(from) } else { 0.0 };
        let mut next = 0;
        for row in &mut self.drawn {
            row.place(heights.len, gap(next, row.index));
            next = row.index + 1;
        }
        set_pixels(&self.list, "padding-bottom", gap(next, heights.len));
    }

    fn reveal(&mut self, reveal: &Reveal) -> Option<()> {
        let index = self.items.index_of(&reveal.key)?;
        if self.drawn.iter().all(|row| row.index != index) {
            self.draw(index.saturating_sub(1)..index + 2, &Change::Scrolled);
        }
        let row = self.drawn.iter().find(|row| row.index == index)?;
        let (stop, options) = (row.element.query_selector(self.stop).ok()??, ScrollIntoViewOptions::new());
        options.set_behavior(ScrollBehavior::Instant);
        match reveal.scroll {
            Scroll::ToTop => row.element.scroll_into_view_with_scroll_into_view_options(&options),
            Scroll::Nearest => {
                options.set_block(ScrollLogicalPosition::Nearest);
                stop.parent_element()?.scroll_into_view_with_scroll_into_view_options(&options);
            }
            Scroll::To(offset) => {
                let viewport = Viewport::around(&self.list);
                viewport.scroll_by(row.top() - viewport.top - f64::from(offset));
            }
        }
        reveal.takes_focus.then(|| focus(&stop))
    }
}

impl Anchor {
    fn at<T: PartialEq + Send + Sync + 'static>(row: &Drawn<T>) -> Self {
        Self { index: row.index, element: row.element.clone(), top: row.top() }
    }
}
