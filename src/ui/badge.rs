//! A run's verdict as a pill.

use leptos::prelude::*;

use super::Settings;
use super::icon::{icon, of_badge};
use super::reactive::live;
use super::single::single;
use crate::run::Run;
use crate::verdict::{BadgeKind, Catalogue, badge_label};

/// The badge of one run.
///
/// ```no_run
/// use agent_activity_log::Badge;
/// use leptos::prelude::*;
///
/// mount_to_body(|| view! { <Badge run=r#"{"status": "RUNNING"}"# /> });
/// ```
#[component]
pub fn Badge(
    /// The run as JSON text, or an empty string while there is none.
    #[prop(into)]
    run: Signal<String>,
    #[prop(optional, into)] settings: Signal<Settings>,
) -> impl IntoView {
    single(run, settings, "al al-inline", |env, run| live(move || run_badge(&run.read(), &env.locale.read().words)))
}

pub(super) fn run_badge(run: &Run, words: &Catalogue) -> AnyView {
    pill(BadgeKind::of(run), badge_label(run, words), "badge")
}

/// A badge that is not the run's verdict, and so not the part that hosts look for.
pub(super) fn plain_badge(badge: BadgeKind, words: &Catalogue) -> AnyView {
    pill(badge, badge.label(words).into(), "task-badge")
}

fn pill(badge: BadgeKind, label: String, part: &'static str) -> AnyView {
    view! {
        <span class="al-badge" part=part data-badge=badge.key() data-tone=badge.key()>
            {icon(of_badge(badge))}
            <span>{label}</span>
        </span>
    }
    .into_any()
}
