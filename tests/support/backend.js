// A stand-in for the automation service and the agent server's logs.

import { uuid } from "./runs.js";
import { json } from "./server.js";

export const API = "/api/automation/v1";

export class Backend {
  automations = [];
  requests = [];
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
    return (await this.intercept(url, request)) ?? this.#usual(url);
  }

  #usual({ pathname, searchParams }) {
    if (pathname === API)
      return json({ automations: this.automations.map((it) => it.record), total: this.automations.length });
    if (pathname === "/api/bash/bash_events/search") {
      const first = { items: [{ stdout: "Installing\n\u001b[3" }], next_page_id: "2" };
      const last = { items: [{ stdout: "2mready\u001b[0m\n", stderr: "<b>Boom</b>" }], next_page_id: null };
      return json(searchParams.has("page_id") ? last : first);
    }
    const automation = this.automations.find(({ record }) => pathname.startsWith(`${API}/${record.id}`));
    if (pathname !== automation?.src) return automation && json(automation.record);
    const [limit, offset] = [Number(searchParams.get("limit") ?? 50), Number(searchParams.get("offset"))];
    if (limit > 100) return json({ detail: [{ msg: "Input should be less than or equal to 100" }] }, 422);
    return json({ runs: automation.runs.slice(offset, offset + limit), total: automation.runs.length });
  }
}
