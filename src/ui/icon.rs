//! Line icons, each one path on a 16 px grid.

use leptos::prelude::*;

use crate::verdict::BadgeKind;

macro_rules! in_circle {
    ($path:literal) => {
        concat!("M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z", $path)
    };
}

pub(super) const ACTIVITY: &str = "M1.5 8h3l2-5.5 3 11 2-5.5h3";
pub(super) const ARROW_UP: &str = "M8 13V3M4 7l4-4 4 4";
pub(super) const CHART: &str = "M3 13.5v-5M8 13.5v-11M13 13.5V6";
pub(super) const CHECK: &str = "m3 8.5 3.5 3.5L13 4.5";
pub(super) const CHEVRON: &str = "m4 6 4 4 4-4";
pub(super) const CONVERSATION: &str =
    "M3.5 2.5h9A1.5 1.5 0 0 1 14 4v6a1.5 1.5 0 0 1-1.5 1.5H7L4 14v-2.5h-.5A1.5 1.5 0 0 1 2 10V4a1.5 1.5 0 0 1 1.5-1.5Z";
pub(super) const COPY: &str = "M6 6h7.5v7.5H6ZM3.5 10h-1V2.5H10v1";
pub(super) const CROSS: &str = "m4 4 8 8m0-8-8 8";
pub(super) const DOWNLOAD: &str = "M8 2v8M4.5 6.5 8 10l3.5-3.5M2.5 13.5h11";
pub(super) const ELLIPSIS: &str = "M3 8h.6M7.7 8h.6M12.4 8h.6";
pub(super) const FOLD: &str = "m4.5 9.75 3.5-3.5 3.5 3.5";
pub(super) const SEARCH: &str = "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm3.3 7.8 3.2 3.2";
pub(super) const TABLE: &str = "M2 3h12v10H2Zm0 3.5h12M6.5 3v10";
pub(super) const WARNING: &str = "M8 2.2 14.5 13.5h-13ZM8 6.5v3M8 11.5v.01";

/// Each badge has a shape of its own, so that none depends on colour.
pub(super) fn of_badge(badge: BadgeKind) -> &'static str {
    match badge {
        BadgeKind::Successful => in_circle!("M5.3 8.2l1.9 1.9 3.5-3.9"),
        BadgeKind::Partial => in_circle!("M8 4.5v7a3.5 3.5 0 0 0 0-7Zm1.5 1.5v4"),
        BadgeKind::Blocked => "M5.4 1.75h5.2l3.65 3.65v5.2l-3.65 3.65H5.4L1.75 10.6V5.4ZM5.25 8h5.5",
        BadgeKind::Failed => in_circle!("M5.8 5.8l4.4 4.4m0-4.4-4.4 4.4"),
        BadgeKind::NeedsReview => in_circle!("M6.2 6.3C6.4 4.2 9.8 4.3 9.8 6.4 9.8 7.7 8 7.6 8 9M8 11.3v.01"),
        BadgeKind::Running => "M8 1.75A6.25 6.25 0 1 0 14.25 8",
        BadgeKind::Pending => in_circle!("M8 4.75V8l2.2 1.4"),
        BadgeKind::Cancelled => in_circle!("M3.6 12.4l8.8-8.8"),
        BadgeKind::Skipped => "M3.5 3.5v9L10 8ZM12.5 3.5v9",
        BadgeKind::Other => in_circle!("M5.2 8v.01M8 8v.01M10.8 8v.01"),
    }
}

pub(super) fn icon(path: &'static str) -> AnyView {
    view! {
        <svg class="al-icon" viewBox="0 0 16 16" aria-hidden="true">
            <path d=path />
        </svg>
    }
    .into_any()
}
