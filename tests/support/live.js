// A log on a stand-in service, and a clock that moves only when the test says so.

import assert from "node:assert/strict";
import { eventually } from "./browser.js";
import { fixture } from "./runs.js";
import { part, site } from "./site.js";

const RECORDED = {
  ...JSON.parse(fixture("service/errors-1.26.0")),
  ...JSON.parse(fixture("service/errors-cloud-1.26.0")),
};

/** A reply that the real service gave. */
export const replay = (name) => ({
  status: RECORDED[name].status,
  type: RECORDED[name].headers["content-type"],
  body: RECORDED[name].body,
});

export const never = () => new Promise(() => {});

/** Run before the page's scripts, it counts the requests and bodies that the page is waiting for. */
function countWaits() {
  window.waits = 0;
  for (const [owner, name] of [
    [window, "fetch"],
    [Response.prototype, "arrayBuffer"],
  ]) {
    const original = owner[name];
    owner[name] = function (...args) {
      window.waits += 1;
      return original.apply(this, args).finally(() => (window.waits -= 1));
    };
  }
}

/** The service's clock is the page's, but for `skewHours`. */
export async function live(t, browser, runs, { attributes = "", record, skewHours = 0, ...options } = {}) {
  let now = Date.parse("2026-09-01T12:02:00Z");
  const context = await site(t, browser, { ...options, headers: () => ({ date: new Date(now).toUTCString() }) });
  const { page, backend } = context;
  const automation = backend.add(runs, record);
  await page.addInitScript(countWaits);
  await page.clock.install({ time: now + skewHours * 3_600_000 - 60_000 });
  await page.clock.pauseAt(now + skewHours * 3_600_000);
  await context.open(`<activity-log src="${automation.src}" ${attributes}></activity-log>`);

  /** Waits until the page has drawn all that it can without a held reply or the passing of time. */
  const idle = () =>
    eventually(async () => {
      const waits = await page.evaluate(async () => {
        const before = window.waits;
        await document.querySelector("activity-log")?.updateComplete;
        return [before, window.waits];
      });
      assert.deepEqual(waits, [backend.held, backend.held]);
    });
  /** Lets time pass, and says how many list requests it brought. */
  const pass = async (seconds) => {
    await idle();
    const before = backend.listRequests.length;
    now += seconds * 1000;
    await page.clock.runFor(seconds * 1000);
    await idle();
    return backend.listRequests.length - before;
  };
  const scrollTo = async (top) => {
    await page.evaluate((top) => {
      scrollTo(0, top);
      dispatchEvent(new Event("scroll"));
    }, top);
    await idle();
  };
  await part(page, "row").first().waitFor();
  await idle();
  return { ...context, automation, idle, pass, scrollTo };
}
