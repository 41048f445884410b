//! The gallery: every state of the log, inside a page like the automation's own.

mod address;
mod connect;
mod generate;
mod heading;
mod navigation;
mod page;
mod paste;
mod preview;
mod states;
mod switches;

fn main() {
    agent_activity_log::define_elements();
    leptos::mount::mount_to_body(page::Page);
}
