// An <activity-log> with the web app's credentials, router, language and URL.

import "../js/index.js";
import { startDebugging } from "./debug.js";
import { keepPlace } from "./place.js";
import { toast } from "./toast.js";
import { language, loadWords } from "./words.js";

/** @typedef {import("./host.d.ts").Host} Host */

export const AUTOMATIONS = "/api/automation/v1";
/** Each URL parameter, with its attribute. */
const PARAMETERS = { filter: "filter", query: "query", cause: "cause", view: "view", sort: "sort", run: "run-id" };

export const basePath = () =>
  `/${globalThis.__AGENT_CANVAS_BASE_PATH__?.trim() ?? ""}`.replace(/\/+/g, "/").replace(/\/$/, "");

/** @param {Host} host @param {string} automationId */
export function createLog(host, automationId) {
  const log = document.createElement("activity-log");
  log.fetcher = fetcherOf(host);
  log.src = `${AUTOMATIONS}/${encodeURIComponent(automationId)}/runs`;
  log.logsUrl = "/api/bash/bash_events/search";
  log.conversationUrl = `${basePath()}/conversations/{id}`;
  log.actions = "cancel rerun debug";
  log.addEventListener("activity-navigate", (event) => {
    event.preventDefault();
    host.navigate(event.detail.href.slice(basePath().length));
  });
  log.addEventListener("activity-change", ({ detail: { runId, view, ...rest } }) => {
    writeUrl({ ...rest, run: runId, view: view === "log" ? null : view });
  });
  offerDebug(host, log);
  keepPlace(log, automationId);
  followHost(log);
  return log;
}

/** Marks our own requests for an automation's record, to tell them from the web app's. */
const OURS = "from=activity-log";

/** @param {{ src: string }} log */
const recordPath = ({ src }) => src.replace(/\/runs$/, "");

/**
 * Polls when the web app has itself started or changed the automation. It has no event for that, so its requests are watched.
 * @param {HTMLElementTagNameMap["activity-log"]} log @returns {() => void} Stops watching.
 */
export function followHostActions(log) {
  const record = recordPath(log);
  /** @param {PerformanceEntry} request */
  const isAction = ({ name }) => name.endsWith(record) || name.endsWith(`${record}/dispatch`);
  const observer = new PerformanceObserver((requests) => requests.getEntries().some(isAction) && log.refresh());
  observer.observe({ type: "resource" });
  return () => observer.disconnect();
}

/** @param {Host} host @param {HTMLElementTagNameMap["activity-log"]} log */
function offerDebug(host, log) {
  let isStarting = false;
  /** @type {HTMLElement | undefined} */
  let message;
  /** @param {string} text @param {"status" | "alert"} role */
  const say = (text, role) => {
    message?.remove();
    message = toast(text, role);
    log.after(message);
  };
  log.addEventListener("activity-debug", async ({ detail }) => {
    if (isStarting) return;
    isStarting = true;
    const words = await loadWords();
    say(words["action.starting"] ?? "", "status");
    try {
      const id = await startDebugging(host, `${recordPath(log)}?${OURS}`, detail);
      message?.remove();
      if (log.isConnected) host.navigate(`/conversations/${encodeURIComponent(id)}`);
    } catch (error) {
      say(`${words["debug.failed"]} (${/** @type {Error} */ (error).message})`, "alert");
    }
    isStarting = false;
  });
}

/** @type {WeakMap<Element, string>} */
const followedUrls = new WeakMap();

/** Copies the web app's language and, if it has changed, its URL. @param {HTMLElement} log */
export function followHost(log) {
  if (log.lang !== language()) log.lang = language();
  if (followedUrls.get(log) === location.search) return;
  followedUrls.set(log, location.search);
  const search = new URLSearchParams(location.search);
  for (const [parameter, attribute] of Object.entries(PARAMETERS))
    log.setAttribute(attribute, search.get(parameter) ?? "");
}

/** Past the router, which would restart every app on each keystroke. @param {Record<string, string | null>} values */
export function writeUrl(values) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  history.replaceState(history.state, "", url);
}

/** @param {Host} host @returns {import("../js/types.d.ts").Fetcher} */
export function fetcherOf(host) {
  /** @param {unknown} body @param {number} status */
  const reply = (body, status) => new Response(typeof body === "string" ? body : JSON.stringify(body), { status });
  return (path, { method }) =>
    host.agentServer.request({ method, path: method === "GET" && !path.includes("?") ? `${path}?${OURS}` : path }).then(
      (body) => reply(body, 200),
      (error) => (error?.status ? reply(error.response, error.status) : Promise.reject(error)),
    );
}
