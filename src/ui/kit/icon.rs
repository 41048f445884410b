//! Line icons, each one path on a 16 px grid.

use leptos::prelude::*;

pub const ACTIVITY: &str = "M1.5 8h3l2-5.5 3 11 2-5.5h3";
pub const ARROW_UP: &str = "M8 13V3M4 7l4-4 4 4";
pub const CHART: &str = "M3 13.5v-5M8 13.5v-11M13 13.5V6";
pub const CHECK: &str = "m3 8.5 3.5 3.5L13 4.5";
pub const CHEVRON: &str = "m4 6 4 4 4-4";
pub const CONVERSATION: &str =
    "M3.5 2.5h9A1.5 1.5 0 0 1 14 4v6a1.5 1.5 0 0 1-1.5 1.5H7L4 14v-2.5h-.5A1.5 1.5 0 0 1 2 10V4a1.5 1.5 0 0 1 1.5-1.5Z";
pub const COPY: &str = "M6 6h7.5v7.5H6ZM3.5 10h-1V2.5H10v1";
pub const CROSS: &str = "m4 4 8 8m0-8-8 8";
pub const DOWNLOAD: &str = "M8 2v8M4.5 6.5 8 10l3.5-3.5M2.5 13.5h11";
pub const ELLIPSIS: &str = "M3 8h.6M7.7 8h.6M12.4 8h.6";
pub const SEARCH: &str = "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Zm3.3 7.8 3.2 3.2";
pub const TABLE: &str = "M2 3h12v10H2Zm0 3.5h12M6.5 3v10";
pub const WARNING: &str = "M8 2.2 14.5 13.5h-13ZM8 6.5v3M8 11.5v.01";

#[component]
pub fn Icon(path: &'static str) -> impl IntoView {
    view! {
        <svg class="al-icon" viewBox="0 0 16 16" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
