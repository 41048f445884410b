//! Things with a name on them.

use leptos::prelude::*;

use super::notice::Remark;

/// One entry of a `<dl>`.
#[component]
pub fn Term(#[prop(into)] name: String, children: Children) -> impl IntoView {
    view! {
        <div>
            <dt><bdi>{name}</bdi></dt>
            <dd><bdi>{children()}</bdi></dd>
        </div>
    }
}

#[component]
pub fn Captioned(caption: &'static str, children: Children) -> impl IntoView {
    view! { <div class="al-captioned"><Remark text=caption /> {children()}</div> }
}
