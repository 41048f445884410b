//! The title, search box and view buttons, above the counts.

use leptos::html::Input;
use leptos::prelude::*;

use super::strip::Strip;
use crate::history::{Format, Tab};
use crate::state::{Exporter, Locale, Viewing};
use crate::ui::kit::icon::{ACTIVITY, CHART, DOWNLOAD, SEARCH, TABLE};
use crate::ui::kit::{Button, Icon, Menu};

#[component]
pub fn Header(viewing: Viewing, exporter: Exporter, search: NodeRef<Input>) -> impl IntoView {
    let (locale, shows_insights) = (expect_context::<Locale>(), viewing.shows_insights);
    let shows_results = Signal::derive(move || viewing.view.read().tab == Tab::Results);
    let toggle_results =
        move || viewing.change(&|view| view.tab = if view.tab == Tab::Log { Tab::Results } else { Tab::Log });
    view! {
        <div class="al-top">
            <h2><Icon path=ACTIVITY /> {locale.text("log.title")}</h2>
            <Strip viewing />
            <label class="al-search">
                <Icon path=SEARCH />
                <input
                    type="search"
                    part="search"
                    dir="auto"
                    spellcheck="false"
                    aria-label=locale.text("log.search")
                    placeholder=locale.text("log.search")
                    node_ref=search
                    prop:value=move || viewing.view.read().query.clone()
                    on:input=move |event| viewing.change(&|view| view.query = event_target_value(&event))
                />
            </label>
            <div class="al-views">
                <Button class="al-quiet" icon=CHART text=locale.text("insights.title") expanded=shows_insights on_press=move || *shows_insights.write() ^= true />
                <Button class="al-quiet" icon=TABLE text=locale.text("results.title") pressed=shows_results on_press=toggle_results />
                <Menu icon=DOWNLOAD text=locale.text("export.title") busy=Signal::derive(move || exporter.pending.get() > 0)>
                    <Button text="CSV" on_press=move || exporter.save(Format::Csv) />
                    <Button text="JSON" on_press=move || exporter.save(Format::Json) />
                </Menu>
            </div>
        </div>
    }
}
