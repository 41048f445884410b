//! What follows the last row: older runs to load, or why there are no rows.

use leptos::prelude::*;

use super::state::Log;
use crate::ui::button::Button;
use crate::ui::notice::remark;

pub(super) fn footer(log: Log) -> AnyView {
    let (locale, source) = (log.env.locale.read(), log.source.read());
    let has_failed = source.fault.is_some() || log.work.read().read_error.is_some();
    if source.total.is_none() && !has_failed {
        let label = locale.text("log.loading");
        return view! { <div class="al-loading" part="loading" role="status"><span class="al-unseen">{label}</span></div> }.into_any();
    }
    let is_empty = log.shown.read().positions().is_empty();
    let narrows = log.criteria.read().narrows() && !log.history.read().is_empty();
    let message = match (narrows, log.partial_scope()) {
        _ if !is_empty || source.total.is_none() => None,
        // Runs that have not been read may match.
        (true, Some(scope)) if source.is_loading_more => Some([locale.text("log.searching"), scope].join(" · ")),
        (true, Some(scope)) => Some([locale.text("log.none-so-far"), scope].join(" · ")),
        (true, None) => Some(locale.text("log.no-matches")),
        (false, _) => source.rejected.is_empty().then(|| locale.text("log.empty")),
    };
    let clear = (is_empty && narrows).then(|| {
        Button::new(locale.text("filter.clear")).on_click(move || log.change_view(&|state| state.clear_criteria()))
    });
    let older = source.can_load_more.then(|| {
        let text = locale.text(if source.is_loading_more { "log.loading" } else { "log.older" });
        Button { part: Some("load-more"), is_busy: source.is_loading_more, ..Button::new(text) }
            .on_click(move || _ = log.env.feed().map(|feed| feed.load_older()))
    });
    let class = if message.is_some() { "al-footer al-empty" } else { "al-footer" };
    view! {
        <div class=class hidden=message.is_none() && !source.can_load_more>
            {message.clone().map(remark)}
            <div class="al-bar">{clear} {older}</div>
        </div>
    }
    .into_any()
}
