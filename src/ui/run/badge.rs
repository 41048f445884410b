//! A verdict as a pill.

use leptos::prelude::*;

use crate::run::Run;
use crate::state::Locale;
use crate::ui::kit::Icon;
use crate::verdict::{BadgeKind, badge_label};

#[component]
pub fn RunBadge(run: Run) -> impl IntoView {
    let label = badge_label(&run, expect_context::<Locale>().words());
    view! { <Pill badge=BadgeKind::of(&run) label part="badge" /> }
}

/// By default it is not the run's verdict, and so not the part that hosts look for.
#[component]
pub fn Pill(
    badge: BadgeKind,
    #[prop(optional)] label: Option<String>,
    #[prop(default = "task-badge")] part: &'static str,
) -> impl IntoView {
    let label = label.unwrap_or_else(|| badge.label(expect_context::<Locale>().words()).into());
    view! {
        <span class="al-badge" part=part data-badge=badge.key() data-tone=badge.key()>
            <Icon path=shape_of(badge) />
            <span>{label}</span>
        </span>
    }
}

macro_rules! in_circle {
    ($path:literal) => {
        concat!("M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5Z", $path)
    };
}

/// Each badge has a shape of its own, so that none depends on colour.
fn shape_of(badge: BadgeKind) -> &'static str {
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
