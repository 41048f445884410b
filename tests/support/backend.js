// A stand-in for the automation service and the agent server's logs.

import { uuid } from "./runs.js";
import { json } from "./server.js";

export const API = "/api/automation/v1";

export class Backend {
  automations = [];
  requests = [];
  /** How many requests `intercept` is holding back. */
  held = 0;
  /** Every command's output, as events in order. */
  output = [
    { stdout: "Installing\n\u001b[3" },
    { stdout: "2mready" },
    { stdout: "\u001b[0m\n", stderr: "<b>Boom</b>", exit_code: 1 },
  ];
  /** Called first with each URL and request. It may wait, and may give a reply in place of the usual one. */
  intercept = () => {};

  add(runs, fields) {
    const at = "2026-01-05T09:00:00Z";
    const record = {
      id: uuid("a", this.automations.length),
      name: "Weekly sales report",
      prompt: "Summarise the pipeline and post it to Slack.",
      trigger: { type: "cron", schedule: "0 * * * *", timezone: "UTC" },
      enabled: true,
      created_at: at,
      updated_at: at,
      last_triggered_at: runs[0]?.created_at ?? null,
      ...fields,
    };
    const automation = { record, runs, src: `${API}/${record.id}/runs` };
    this.automations.push(automation);
    return automation;
  }

  get listRequests() {
    return this.requests.filter((request) => request.includes("/runs?"));
  }

  async answer(url, request) {
    if (!url.pathname.startsWith("/api/")) return undefined;
    this.requests.push(`${request.method} ${url.pathname}${url.search}`);
    this.held += 1;
    const reply = await this.intercept(url, request);
    this.held -= 1;
    return reply ?? this.#usual(url);
  }

  #usual({ pathname, searchParams }) {
    if (pathname === API)
      return json({ automations: this.automations.map((it) => it.record), total: this.automations.length });
    if (pathname === "/api/bash/bash_events/search") {
      const events = this.output.map((event, order) => ({ ...event, order }));
      if (searchParams.get("sort_order") === "TIMESTAMP_DESC") events.reverse();
      const start = Number(searchParams.get("page_id"));
      const end = start + Number(searchParams.get("limit") ?? 100);
      return json({ items: events.slice(start, end), next_page_id: end < events.length ? String(end) : null });
    }
    const automation = this.automations.find(({ record }) => pathname.startsWith(`${API}/${record.id}`));
    if (pathname !== automation?.src) return automation && json(automation.record);
    const [limit, offset] = [Number(searchParams.get("limit") ?? 50), Number(searchParams.get("offset"))];
    if (limit > 100) return json({ detail: [{ msg: "Input should be less than or equal to 100" }] }, 422);
    return json({ runs: automation.runs.slice(offset, offset + limit), total: automation.runs.length });
  }
}
