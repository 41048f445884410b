// The app's own page, where the user picks an automation.

import { AUTOMATIONS, createLog, writeUrl } from "./log.js";
import { loadWords } from "./words.js";

/** @typedef {import("./host.d.ts").Host} Host */
/** @typedef {{ id: string, name: string }} Automation */

/** @param {Host} host @param {HTMLElement} container */
export function mountPage(host, container) {
  const page = document.createElement("div");
  page.style.cssText =
    "box-sizing:border-box;max-width:896px;margin:0 auto;padding:24px;display:grid;gap:16px;grid-template-columns:minmax(0,1fr)";
  container.append(page);
  fill(host, page);
  return () => page.remove();
}

/** @param {Host} host @param {HTMLElement} page */
async function fill(host, page) {
  const words = await loadWords();
  const automations = await listAutomations(host).catch((error) => {
    page.textContent = `${words["picker.failed"]} (${error.message})`;
  });
  if (automations?.length === 0) page.textContent = words["picker.none"] ?? "";
  if (!automations?.length || !page.isConnected) return;

  const select = document.createElement("select");
  select.ariaLabel = words["picker.label"] ?? "";
  select.style.cssText =
    "justify-self:start;max-width:100%;padding:6px 10px;font-size:16px;color:var(--oh-foreground);" +
    "background:var(--oh-surface);border:1px solid var(--oh-border);border-radius:var(--oh-radius)";
  select.append(...automations.map(({ id, name }) => new Option(name, id)));
  const linked = new URLSearchParams(location.search).get("automation");
  select.selectedIndex = Math.max(
    0,
    automations.findIndex(({ id }) => id === linked),
  );
  let log = createLog(host, select.value);
  select.addEventListener("change", () => {
    writeUrl({ automation: select.value, run: null, cause: null });
    log.remove();
    log = page.appendChild(createLog(host, select.value));
  });
  writeUrl({ automation: select.value });
  page.append(select, log);
}

/** @param {Host} host */
async function listAutomations(host) {
  /** @type {Automation[]} */
  const all = [];
  for (;;) {
    const reply = await host.agentServer.request({ path: `${AUTOMATIONS}?limit=100&offset=${all.length}` });
    const { automations, total } = /** @type {{ automations: Automation[], total: number }} */ (reply);
    all.push(...automations);
    if (automations.length === 0 || all.length >= total) return all;
  }
}
