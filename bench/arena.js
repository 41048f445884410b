// One log on the web app's automation page, with its replies held back until the clock is running.

import { setTimeout as sleep } from "node:timers/promises";
import { Backend } from "../tests/support/backend.js";
import { eventually, newPage } from "../tests/support/browser.js";
import { watchWasm } from "../tests/support/memory.js";
import { json } from "../tests/support/server.js";
import { BUILT_IN, serveWebApp } from "../tests/support/web-app.js";

/** `contender` is `react`, `element` (the package, as in the React example) or `canvas-app`. */
export async function openArena(browser, contender) {
  const [backend, held] = [new Backend(), []];
  const { record, src } = backend.add([]);
  backend.intercept = (url, { headers }) => {
    if (url.pathname !== src) return undefined;
    // Only the React log's client names JSON in Accept. The other log gets no runs, and so has no work.
    const isContenders = headers.accept.includes("json") === (contender === "react");
    return isContenders ? new Promise((release) => held.push(release)) : json({ runs: [], total: 0 });
  };
  const server = await serveWebApp(backend, { language: "en", hasApp: contender === "canvas-app" });
  const page = await newPage(browser, { viewport: { width: 1280, height: 900 }, reducedMotion: "reduce" });
  await page.addInitScript(watchWasm);
  await page.goto(`${server.origin}/automations/${record.id}`);
  const selector = contender === "react" ? BUILT_IN : "activity-log";
  await page.locator(contender === "element" ? BUILT_IN : selector).waitFor();
  const nextRequest = () => eventually(() => held.shift() ?? Promise.reject(new Error("No request came")));

  const insert = () =>
    page.evaluate(
      async ([builtIn, src, key]) => {
        window.insertedAt = performance.now();
        const fetcher = (url, init) => fetch(url, { ...init, headers: { "X-Session-API-Key": key } });
        const log = Object.assign(document.createElement("activity-log"), {
          src,
          fetcher,
          conversationUrl: "/conversations/{id}",
        });
        document.querySelector(builtIn).before(log);
        document.querySelector(builtIn).style.display = "none";
        await import("/dist/activity-log.js");
      },
      [BUILT_IN, src, server.key],
    );

  /** Makes `window.painted` a promise of the end of the first frame in which `text` has come or gone. */
  const watch = (text) =>
    page.evaluate(
      ([selector, text]) => {
        const log = document.querySelector(selector);
        const root = log.shadowRoot ?? log;
        const mentions = (node) => node.textContent.includes(text);
        const isChange = ({ type, target, addedNodes, removedNodes, oldValue }) =>
          type === "characterData"
            ? mentions(target) || oldValue.includes(text)
            : [...addedNodes, ...removedNodes].some(mentions);
        window.painted = new Promise((painted) => {
          const afterFrame = () => requestAnimationFrame(() => setTimeout(() => painted(performance.now())));
          new MutationObserver((records, observer) => {
            if (!records.some(isChange)) return;
            observer.disconnect();
            afterFrame();
          }).observe(root, { childList: true, characterDataOldValue: true, subtree: true });
        });
      },
      [selector, text],
    );

  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMillis = async () =>
    (await session.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration").value * 1000;

  return {
    page,
    session,
    insert,
    watch,
    nextRequest,
    /** Scrolls the log to the top of the window, so that it has a full screen of rows to draw, and lets the page rest. */
    async settle() {
      if (contender === "element") await insert();
      await page.locator(selector).evaluate((log) => {
        log.parentElement.style.paddingBottom = "900px";
        log.scrollIntoView();
      });
      await sleep(1000);
    },
    /** Main-thread CPU from answering the next request with all of `runs` to the frame in which `text` changes. */
    async time(runs, text) {
      const [release, reply] = [await nextRequest(), json({ runs, total: runs.length })];
      await watch(text);
      const before = await busyMillis();
      release(reply);
      await page.evaluate(() => window.painted);
      return (await busyMillis()) - before;
    },
    close: () => page.context().close().then(server.close),
  };
}
