import assert from "node:assert/strict";
import { test } from "node:test";
import { retained, watchWasm } from "../support/memory.js";
import { makeRuns, usualMix } from "../support/runs.js";
import { sharedBrowser, site } from "../support/site.js";

const browser = sharedBrowser();
const [MOUNTS, UPDATES] = process.env.SOAK === "full" ? [1000, 10_000] : [150, 1000];

/** Runs `work` to warm up and then in earnest, and checks that the second time keeps nothing. */
async function assertFlat(t, count, work) {
  const { page, open } = await site(t, browser());
  await page.addInitScript(watchWasm);
  await page.clock.install();
  await open("");
  const measure = async (from, to) => {
    await page.evaluate(work, { from, to, runs: makeRuns(60, usualMix) });
    // The shared clock lets go of removed rows on its next tick.
    await page.clock.runFor(1200);
    return retained(page);
  };
  const warmUp = count / 2;
  const [before, after] = [await measure(0, warmUp), await measure(warmUp, warmUp + count)];
  t.diagnostic(JSON.stringify({ count, before, after }));
  assert.ok(before.wasm > 0 && after.wasm - before.wasm <= 65_536, "wasm memory grew");
  assert.ok(after.heap - before.heap < 300_000, "the JavaScript heap grew");
  assert.ok(after.nodes <= before.nodes && after.listeners <= before.listeners, "nodes or listeners were left behind");
}

test("mounts and removals leave nothing behind", (t) =>
  assertFlat(t, MOUNTS, async ({ from, to, runs }) => {
    for (let n = from; n < to; n += 1) {
      const fetcher = async () => Response.json({ runs, total: runs.length });
      const inputs = n % 2 ? { runs } : { src: "/v1/a/runs", fetcher };
      const log = Object.assign(document.createElement("activity-log"), inputs, {
        runId: runs[2].id,
        view: n % 3 ? "log" : "results",
      });
      const details = Object.assign(document.createElement("activity-details"), { run: runs[8] });
      document.body.append(log, details);
      while (!log.shadowRoot.querySelector("[part=details]")) await log.updateComplete;
      document.body.replaceChildren();
    }
  }));

test("updates with rows coming and going leave nothing behind", (t) =>
  assertFlat(t, UPDATES, async ({ from, to, runs }) => {
    const log =
      document.querySelector("activity-log") ?? document.body.appendChild(document.createElement("activity-log"));
    const run = (n) => ({ ...runs[n % 10], id: `run-${1e6 + n}`, conversation_id: `c-${n}`, created_at: 1.8e9 + n });
    for (let n = from; n < to; n += 1) {
      log.runs = Array.from({ length: 40 }, (_, age) => run(n + 40 - age));
      await log.updateComplete;
      if (n % 20 === 0) log.shadowRoot.querySelector("[part=details-toggle]").click();
      scrollTo(0, 0);
    }
    log.runs = [];
    await log.updateComplete;
  }));
