//! What follows the last row: older runs to load, or why there are no rows.

use leptos::prelude::*;

use crate::history::View;
use crate::state::{Loading, Locale, Runs, Viewing};
use crate::ui::kit::{Button, Remark, When};

#[component]
pub fn Footer(runs: Runs, viewing: Viewing, loading: Loading) -> impl IntoView {
    let (locale, listing) = (expect_context::<Locale>(), runs.listing);
    let is_waiting = move || {
        listing.with(|it| it.coverage.total.is_none() && it.progress.fault.is_none() && it.read_error.is_none())
    };
    let hides_all = move || viewing.count() == 0 && viewing.is_narrowed() && runs.coverage().loaded > 0;
    let message = Memo::new(move |_| {
        let listing = listing.read();
        match (hides_all(), locale.partial_scope(viewing.coverage())) {
            _ if viewing.count() > 0 || listing.coverage.total.is_none() => None,
            // Runs that have not been read may match.
            (true, Some(scope)) if listing.progress.is_loading_more || !viewing.shown.read().is_finished => {
                Some([locale.text("log.searching"), &scope].join(" · "))
            }
            (true, Some(scope)) => Some([locale.text("log.none-so-far"), &scope].join(" · ")),
            (true, None) => Some(locale.text("log.no-matches").into()),
            (false, _) => listing.rejected.is_empty().then(|| locale.text("log.empty").into()),
        }
    });
    let (has_more, busy) = (
        move || listing.read().progress.can_load_more,
        Signal::derive(move || listing.read().progress.is_loading_more),
    );
    view! {
        <When is=is_waiting>
            <div class="al-loading" part="loading" role="status"><span class="al-unseen">{locale.text("log.loading")}</span></div>
        </When>
        <div class=move || if message.read().is_some() { "al-footer al-empty" } else { "al-footer" } hidden=move || message.read().is_none() && !has_more()>
            {move || message.get().map(|text| view! { <Remark text /> })}
            <div class="al-bar">
                <When is=hides_all>
                    <Button text=locale.text("filter.clear") on_press=move || viewing.change(&View::clear_criteria) />
                </When>
                <When is=has_more>
                    <Button part="load-more" busy on_press=move || loading.load_older()>
                        {move || locale.text(if busy.get() { "log.loading" } else { "log.older" })}
                    </Button>
                </When>
            </div>
        </div>
    }
}
