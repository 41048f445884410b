// Counts, figures, sorts and exports cover the service's whole history, and not just the pages that are loaded.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../support/browser.js";
import { live } from "../support/live.js";
import { makeRun, makeRuns, outcome } from "../support/runs.js";
import { button, exportText, part, setProperties, sharedBrowser } from "../support/site.js";

const browser = sharedBrowser();
const HOUR = 3_600_000;
const KINDS = [
  { badge: "successful", fields: (n) => outcome("success", "Emailed Zoë the report.", { n }) },
  { badge: "successful", fields: (n) => outcome("success", "Posted the report to Slack.", { n: `$${n}.00` }) },
  { badge: "blocked", fields: (n) => outcome("blocked", "The Slack token is missing.", { n }) },
  { badge: "failed", fields: () => ({ status: "FAILED", error_detail: "KeyError: 'report'", run_metadata: null }) },
  { badge: "skipped", fields: () => ({ status: "SKIPPED", run_metadata: null, cost: null }) },
];
/** Each search, with the indices of the kinds that it finds. */
const SEARCHES = { "": [0, 1, 2, 3, 4], slack: [1, 2], "report zoe": [0], report: [0, 1, 3], "token blocked": [2] };
const FILTERS = {
  "": ["successful", "blocked", "failed", "skipped"],
  attention: ["blocked", "failed"],
  successful: ["successful"],
};

function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

const count = (page, name) => page.locator(`[data-count=${name}]`).innerText().then(Number);
const texts = (locator) => locator.allInnerTexts();

for (const seed of [1, 2, 3, 4, 5, 6, 7, 8]) {
  test(`every answer for a view equals a plain computation, seed ${seed}`, async (t) => {
    const below = seeded(seed * 7_919);
    const pick = (items) => items[below(items.length)];
    // Blocks are among the oldest runs, far past the first page.
    const all = Array.from({ length: 230 + below(200) }, (_, n) => {
      const [kind, value] = [n > 150 ? pick([0, 2, 2, 2, 3]) : pick([0, 1, 1, 3, 4]), below(10_000)];
      return { kind, value, badge: KINDS[kind].badge, run: makeRun(n, KINDS[kind].fields(value)) };
    });
    const [query, filter] = [Object.keys(SEARCHES)[seed % 5], pick(Object.keys(FILTERS))];
    const found = all.filter(({ kind }) => SEARCHES[query].includes(kind));
    const having = (...badges) => found.filter(({ badge }) => badges.includes(badge));
    const [shown, judged] = [having(...FILTERS[filter]), having("successful", "blocked", "failed")];
    const runs = all.map(({ run }) => run);
    const { page, log } = await live(t, browser(), runs, { attributes: `time-zone="Asia/Kolkata"` });

    await setProperties(log, { query, filter });
    await button(page, "Insights").click();
    await eventually(async () => assert.doesNotMatch(await part(page, "scope").innerText(), /latest/));
    assert.deepEqual(
      [await count(page, "all"), await count(page, "attention")],
      [found.length, having("blocked", "failed").length],
    );

    const seconds = judged
      .map(({ run }) => (Date.parse(run.completed_at) - Date.parse(run.started_at)) / 1000)
      .sort((a, b) => a - b);
    const median = Math.floor((seconds[(seconds.length - 1) >> 1] + seconds[seconds.length >> 1]) / 2);
    const cost = found.reduce((sum, { run }) => sum + run.cost, 0);
    const [success, completion, duration, dollars] = await texts(page.locator(".al-figures dd"));
    assert.ok(success.endsWith(`\n${having("successful").length} of ${judged.length}`), success);
    assert.ok(completion.endsWith(`\n${having("successful", "blocked").length} of ${judged.length}`), completion);
    assert.equal(Number(/(\d+)m/.exec(duration)?.[1] ?? 0) * 60 + Number(/(\d+)s/.exec(duration)?.[1] ?? 0), median);
    assert.equal(dollars.split("\n")[0], `$${cost.toFixed(2)}`);
    const causes = [having("blocked").length, having("failed").length].filter(Boolean).sort((a, b) => b - a);
    assert.deepEqual((await texts(page.locator("[part=cause] > b"))).map(Number), causes);

    const dayOf = ({ run }) =>
      new Date(run.created_at).toLocaleDateString("en", { timeZone: "Asia/Kolkata", month: "short", day: "numeric" });
    const bars = await page.locator(".al-days > div").evaluateAll((days) => days.map((day) => day.title.split(" · ")));
    assert.deepEqual([bars[0][0], bars.at(-1)[0]], [all.length > 13 * 24 ? dayOf(all.at(-1)) : bars[0][0], "Sep 1"]);
    for (const [day, ...parts] of bars) {
      const onDay = (...badges) => having(...badges).filter((it) => dayOf(it) === day).length;
      assert.deepEqual(parts, [
        `Successful ${onDay("successful")}`,
        `Needs attention ${onDay("blocked", "failed")}`,
        `Other ${onDay("skipped")}`,
      ]);
    }

    await setProperties(log, { view: "results", sort: "-field:n" });
    const worth = ({ kind, value }) => (kind < 3 ? value : -1);
    const order = shown.toSorted((a, b) => worth(b) - worth(a)).map(({ run }) => run.id);
    const rows = await part(page, "row").evaluateAll((rows) => rows.map((row) => row.dataset.runId));
    const values = (ids) => ids.map((id) => worth(all.find(({ run }) => run.id === id)));
    assert.deepEqual(values(rows), values(order.slice(0, Math.max(rows.length, 1))));
    const exported = JSON.parse(await exportText(log, "json")).runs.map((row) => row.run_id);
    assert.deepEqual([values(exported), exported.toSorted()], [values(order), order.toSorted()]);
  });
}

test("a sort alone loads every run, and the headings stay in view", async (t) => {
  const runs = makeRuns(350, (n) => outcome("success", "Done.", { n: n === 340 ? 9_999 : n % 100 }));
  const { page, idle } = await live(t, browser(), runs, { attributes: `view="results" sort="-field:n"` });
  await eventually(async () => assert.equal(await page.locator(".al-row [data-title]").first().innerText(), "9999"));
  await page.locator(".al-scroll").evaluate((table) => table.scrollTo(0, 1e6));
  await page.locator("[aria-rowindex='351']").waitFor();
  await idle();
  const [table, headings] = await Promise.all(
    [".al-scroll", ".al-headings"].map((it) => page.locator(it).boundingBox()),
  );
  assert.ok(Math.abs(headings.y - table.y) <= 1);
});

test("the table scrolls step by step, and goes back to its top for another sort", async (t) => {
  const runs = makeRuns(300, (n) => outcome("success", "Done.", { n }));
  const { page } = await live(t, browser(), runs, { attributes: `view="results"` });
  const table = page.locator(".al-scroll");
  const scrollBy = (pixels) =>
    table.evaluate((table, pixels) => {
      table.scrollBy(0, pixels);
      table.dispatchEvent(new Event("scroll"));
      return table.scrollTop;
    }, pixels);
  const tops = [];
  for (const pixels of [120, 120, 2000, -120]) tops.push(await scrollBy(pixels));
  assert.deepEqual(tops, [120, 240, 2240, 2120]);
  await button(page, "N").click();
  await eventually(async () => assert.equal(await scrollBy(0), 0));
});

test("the chart of a job that has stopped runs on to today", async (t) => {
  const runs = makeRuns(230).slice(9 * 24);
  const { page } = await live(t, browser(), runs, { attributes: `time-zone="UTC"` });
  await button(page, "Insights").click();
  assert.match(await page.locator(".al-days > div").last().getAttribute("title"), /^Sep 1 · Successful 0/);
});

test("days are headed in the log's zone, and Today becomes Yesterday", async (t) => {
  // It is two minutes past midnight there.
  const runs = [makeRun(0), makeRun(1, { started_at: makeRun(0).started_at }), makeRun(2), makeRun(30)];
  const { page, idle } = await live(t, browser(), runs, { attributes: `time-zone="Etc/GMT-12"` });
  assert.deepEqual(await texts(part(page, "day")), ["Today", "Yesterday", "Mon, Aug 31, 2026"]);
  const times = (await texts(part(page, "time"))).map((time) => time.replace(/\s/g, " ").replace(" GMT+12", ""));
  assert.deepEqual(times, ["12:00 AM", "Sep 2, 2026, 12:00 AM", "10:00 PM", "6:00 PM"]);
  await page.route("**/api/**", (route) => route.abort());
  await page.clock.fastForward(24 * HOUR);
  await idle();
  assert.deepEqual(await texts(part(page, "day")), ["Yesterday", "Tue, Sep 1, 2026", "Mon, Aug 31, 2026"]);
});

test("the Export menu says when nothing matches, and closes on Escape or a click elsewhere", async (t) => {
  const { page, log } = await live(t, browser(), makeRuns(3));
  await setProperties(log, { query: "nowhere" });
  for (const close of [
    () => page.keyboard.press("Escape"),
    () => page.locator("h2").click(),
    () => button(page, "CSV").click(),
  ]) {
    await button(page, "Export").click();
    await button(page, "CSV").waitFor();
    await close();
    await button(page, "CSV").waitFor({ state: "hidden" });
  }
  assert.equal(await part(page, "notice").innerText(), "Nothing was exported. No matches.");
  assert.equal(JSON.parse(await exportText(log, "json")).total, 0);
});

test("on a phone the controls take two rows, and a result's fields are all on screen", async (t) => {
  const runs = makeRuns(150, (n) =>
    outcome(n % 2 ? "success" : "blocked", "Done.", { a: 1, b: 2, pr_link: "https://example.com/1" }),
  );
  const { page, log } = await live(t, browser(), runs, { viewport: { width: 390, height: 800 } });
  assert.ok((await part(page, "row").first().boundingBox()).y < 110);
  await setProperties(log, { view: "results" });
  const link = await page.getByRole("link", { name: "https://example.com/1" }).first().boundingBox();
  assert.ok(link.x + link.width <= 390);
});
