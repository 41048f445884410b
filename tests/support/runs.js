// Runs in the shape that service 1.26.0 sends.

import { readFileSync } from "node:fs";

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url), "utf8");

export const uuid = (kind, n) => `${kind.repeat(8)}-0000-4000-8000-${String(n + 1e6).padStart(12, "0")}`;

export const outcome = (status, summary, custom) => ({
  run_metadata: { finish_tool_response: { status, outcome_summary: summary, ...custom } },
});

export const RUNNING = {
  status: "RUNNING",
  current_phase: "Reading deals",
  completed_at: null,
  timeout_at: null,
  cost: null,
  run_metadata: null,
};

/** Run `n` is `n` hours older than run 0. */
export function makeRun(n, fields) {
  const time = (seconds) => new Date(Date.UTC(2026, 8, 1, 12 - n, 0, seconds)).toISOString().replace(".000", "");
  return {
    id: uuid("b", n),
    automation_id: uuid("a", 0),
    status: "COMPLETED",
    trigger_source: "cron",
    error_detail: null,
    status_detail: null,
    current_phase: null,
    conversation_id: uuid("c", n),
    cost: (150 + Math.abs((n * 53) % 800)) / 1e4,
    timeout_at: time(600),
    sandbox_id: `sandbox-${n}`,
    bash_command_id: uuid("d", n),
    observability_associations: null,
    ...outcome("success", `Posted report ${n} to #sales with ${n % 13} new deals and ${n % 4} follow-ups.`),
    resolved_runtime: null,
    created_at: time(0),
    started_at: time(3),
    completed_at: time(40 + Math.abs((n * 37) % 120)),
    ...fields,
  };
}

export const makeRuns = (count, fieldsOf = () => ({})) =>
  Array.from({ length: count }, (_, n) => makeRun(n, fieldsOf(n)));

/** The newest is running, and three in ten need attention. */
export function usualMix(n) {
  const timeout = { phase: "execution", kind: "timeout", detail: "No callback received", transient: false, count: 1 };
  if (n === 0) return RUNNING;
  if (n % 10 === 2) return outcome("blocked", `Could not post report ${n} because Slack credentials were missing.`);
  if (n % 10 === 5)
    return outcome("partial_success", `Updated 8 of 11 contacts in batch ${n}; 3 had no email address.`);
  if (n % 10 === 8)
    return {
      status: "FAILED",
      error_detail: "Timed out: No callback received",
      status_detail: timeout,
      run_metadata: null,
    };
  return {};
}
