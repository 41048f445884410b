//! What to do about a system error.

use super::Catalogue;
use crate::run::{RunStatus, System};

/// One sentence of advice, drawn from the error's `user_action`, `transient` and `kind`.
pub fn next_step<'a>(status: RunStatus, system: &System<'_>, words: &'a Catalogue) -> Option<&'a str> {
    let key = match (system.user_action.as_deref(), system.kind.as_deref()) {
        _ if status == RunStatus::Cancelled => return None,
        _ if status.is_in_flight() => "next.wait",
        (_, Some("auth")) => "next.credentials",
        (_, Some("quota" | "daily_sandbox_limit")) => "next.quota",
        (_, Some("blocked")) if status == RunStatus::Skipped => "next.enable",
        (Some("settings"), _) | (_, Some("config")) => "next.settings",
        (Some("retry"), _) => "next.retry",
        _ if system.transient => "next.retry",
        (_, Some("timeout")) => "next.timeout",
        (_, Some("agent_action")) => "next.prompt",
        (_, Some("environment_unavailable")) => "next.environment",
        _ if status == RunStatus::Skipped => return None,
        _ => "next.inspect",
    };
    Some(words.get(key))
}
