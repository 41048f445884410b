// Puts our log in place of the built-in one. The web app has no slot for this, so it is found by its test id.

import { basePath, createLog, followHost, followHostActions } from "./log.js";

const BUILT_IN = '[data-testid="automation-activity-log"]';

/** @param {import("./host.d.ts").Host} host @returns {() => void} Restores the page. */
export function replaceBuiltInLog(host) {
  /** @type {{ builtIn: HTMLElement, automationId: string, log: HTMLElement, unwatch(): void } | undefined} */
  let current;
  let hasFailed = false;

  function restore() {
    current?.builtIn.style.removeProperty("display");
    current?.log.remove();
    current?.unwatch();
    current = undefined;
  }

  /** @param {HTMLElement} builtIn @param {string} automationId */
  async function replace(builtIn, automationId) {
    const log = createLog(host, automationId);
    current = { builtIn, automationId, log, unwatch: followHostActions(log) };
    log.addEventListener("activity-error", ({ detail: { kind } }) => {
      hasFailed ||= kind === "load" || kind === "crash";
      if (hasFailed) restore();
    });
    // Before it, because React looks for its own nodes' successors when it adds or removes one.
    builtIn.before(log);
    await log.updateComplete;
    if (current?.log === log) builtIn.style.display = "none";
  }

  function sync() {
    const builtIn = /** @type {HTMLElement | null} */ (document.querySelector(BUILT_IN));
    const automationId = /^\/automations\/([^/]+)\/?$/.exec(location.pathname.slice(basePath().length))?.[1];
    if (current?.builtIn === builtIn && current.automationId === automationId) return followHost(current.log);
    restore();
    if (builtIn && automationId && !hasFailed) replace(builtIn, automationId);
  }

  const observer = new MutationObserver(sync);
  // Text too, since a change of language changes nothing else.
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  sync();
  return () => {
    observer.disconnect();
    restore();
  };
}
