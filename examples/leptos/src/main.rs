use agent_activity_log::{ActivityLog, Settings};
use leptos::prelude::*;

fn main() {
    let settings = Settings { conversation_url: "/conversations/{id}".into(), ..Settings::default() };
    mount_to_body(move || view! { <ActivityLog runs=include_str!("runs.json") settings /> });
}
