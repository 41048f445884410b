import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../support/browser.js";
import { fixture, makeRun, makeRuns, outcome, RUNNING } from "../support/runs.js";
import { html, json } from "../support/server.js";
import { button, exportText, hear, part, row, setProperties, sharedBrowser, site } from "../support/site.js";

const browser = sharedBrowser();
const RECORDED = {
  ...JSON.parse(fixture("service/errors-1.26.0")),
  ...JSON.parse(fixture("service/errors-cloud-1.26.0")),
};
const replay = (name) => ({
  status: RECORDED[name].status,
  type: RECORDED[name].headers["content-type"],
  body: RECORDED[name].body,
});
const never = () => new Promise(() => {});

/** A live log on a clock that moves only when the test says so. */
async function live(t, runs, attributes = "", record = {}) {
  const context = await site(t, browser());
  const automation = context.backend.add(runs, record);
  await context.page.clock.install({ time: "2026-09-01T12:01:00Z" });
  await context.page.clock.pauseAt("2026-09-01T12:02:00Z");
  await context.open(`<activity-log src="${automation.src}" ${attributes}></activity-log>`);
  await part(context.page, "row").first().waitFor();
  /** Lets time pass, and says how many list requests it brought. */
  const pass = async (seconds) => {
    await sleep(150);
    const before = context.backend.listRequests.length;
    await context.page.clock.runFor(seconds * 1000);
    await sleep(150);
    return context.backend.listRequests.length - before;
  };
  const scrollTo = async (top) => {
    await context.page.evaluate((top) => scrollTo(0, top), top);
    await sleep(100);
  };
  return { ...context, automation, pass, scrollTo };
}

const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("it polls every 3 s while a run is in flight, every 15 s otherwise, and never in a hidden tab", async (t) => {
  const { page, backend, automation, pass } = await live(t, [makeRun(0, RUNNING), makeRun(1)]);
  const outcomes = await hear(page, "activity-outcome");
  assert.deepEqual([await pass(2.9), await pass(0.2)], [0, 1]);
  automation.runs[0] = makeRun(0, outcome("blocked", "No key"));
  assert.deepEqual([await pass(3), await pass(14.8), await pass(0.3)], [1, 0, 1]);
  assert.deepEqual(
    (await outcomes()).map((it) => [it.run.id, it.verdict.badge, it.needsAttention]),
    [[makeRun(0).id, "blocked", true]],
  );

  await setHidden(page, true);
  assert.equal(await pass(300), 0);
  const before = backend.listRequests.length;
  await setHidden(page, false);
  await eventually(() => assert.equal(backend.listRequests.length, before + 1));
});

test("older runs load near the end, stay through polls, and update however far down they are", async (t) => {
  const { page, automation, pass, scrollTo } = await live(
    t,
    makeRuns(250, (n) => (n === 240 ? RUNNING : {})),
  );
  const outcomes = await hear(page, "activity-outcome");
  assert.match(await part(page, "scope").innerText(), /in the latest 100 of 250/);
  await eventually(async () => {
    await scrollTo(1e6);
    assert.equal(await row(page, makeRun(249)).count(), 1);
  });
  automation.runs[240] = makeRun(240, outcome("blocked", "No key"));
  automation.runs.unshift(makeRun(-1, RUNNING));
  const before = await row(page, makeRun(245)).boundingBox();
  assert.equal(await pass(3), 2);
  await row(page, makeRun(240)).locator("[data-badge=blocked]").waitFor();
  assert.deepEqual(await row(page, makeRun(245)).boundingBox(), before);
  assert.deepEqual([await part(page, "new-runs").innerText(), (await outcomes()).length], ["1 new run", 1]);
});

test("among 5,000 live runs one click finds the old blocked one, and updates respect the filter", async (t) => {
  const { page, automation, pass } = await live(
    t,
    makeRuns(5000, (n) => (n === 4990 ? outcome("blocked", "No key") : {})),
  );
  await button(page, /^Needs attention/).click();
  await row(page, makeRun(4990)).waitFor();
  automation.runs.unshift(makeRun(-2), makeRun(-1, outcome("failed", "Bad data")));
  await pass(15);
  assert.deepEqual(await part(page, "badge").allInnerTexts(), ["Failed", "Blocked"]);
});

test("loading the rest shows progress, can be stopped, and never claims that nothing matches", async (t) => {
  const { page, backend, log } = await live(t, makeRuns(1000));
  backend.intercept = (url) => (url.searchParams.get("offset") > 150 ? sleep(700) : undefined);
  await page.getByRole("searchbox").fill("nowhere");
  await page.getByRole("progressbar").waitFor();
  await button(page, "Stop").click();
  await sleep(1600);
  assert.match(await log.locator(".al-empty").innerText(), /^None found so far · in the latest (199|298) of 1,000/);
  backend.intercept = () => {};
  await button(page, "Load all").click();
  await page.getByText("No matches.").waitFor();
});

test("run-id finds a run at any depth, or ends with a message", async (t) => {
  const { page, log } = await live(t, makeRuns(700), `run-id="${makeRun(450).id}"`);
  await part(row(page, makeRun(450)), "layer-run").waitFor();
  assert.ok((await row(page, makeRun(450)).boundingBox()).y < 40);
  await setProperties(log, { runId: "nowhere" });
  await page.getByText("Run nowhere does not exist").waitFor();
});

for (const [name, reply, message, isLasting] of [
  ["a wrong key", replay("401_wrong_key"), /signed out.*Invalid API key/, true],
  ["no permission", replay("403_no_permission"), /do not have access/, true],
  ["another organisation's automation", replay("404_other_org"), /no such automation/, true],
  ["a bad id", replay("422_bad_id"), /refused.*valid UUID/, true],
  ["an HTML page", html("<!doctype html><h1>Sign in</h1>"), /HTML page in place of JSON/, true],
  ["a rate limit", replay("429_auth"), /Rate limited/, false],
  ["a bad gateway", replay("502_auth"), /service is down/, false],
  ["a plain-text 500", replay("500_lone_surrogate_callback"), /service is down/, false],
  ["a reply that was cut short", json('{"runs": [{"id"'), /could not be read.*line 1/, false],
]) {
  test(`${name} is explained, keeps the rows, and ${isLasting ? "stops the polling" : "is tried again"}`, async (t) => {
    const { page, backend, pass } = await live(t, makeRuns(3));
    const errors = await hear(page, "activity-error");
    backend.intercept = () => reply;
    await pass(15);
    assert.match(await part(page, "notice").innerText(), message);
    assert.match(await part(page, "notice").innerText(), /Last updated 15s ago/);
    assert.deepEqual([await pass(2.9), await pass(3.2)], [0, isLasting ? 0 : 1]);
    assert.deepEqual([await part(page, "row").count(), (await errors()).length], [3, 1]);
    backend.intercept = () => {};
    await button(page, "Retry").click();
    await part(page, "notice").waitFor({ state: "detached" });
  });
}

test("no answer in time is explained, and the late answer overwrites nothing", async (t) => {
  const { page, log, pass } = await live(t, [makeRun(0, RUNNING)]);
  await log.evaluate(
    (log, stale) => {
      log.fetcher = () => new Promise((resolve) => (window.answerLate = () => resolve(Response.json(stale))));
    },
    { runs: [makeRun(0, outcome("success", "Stale"))], total: 1 },
  );
  await pass(3);
  await pass(20);
  assert.match(await part(page, "notice").innerText(), /did not answer in time/);
  await setProperties(log, { fetcher: null });
  await button(page, "Retry").click();
  await part(page, "notice").waitFor({ state: "detached" });
  await page.evaluate(() => window.answerLate());
  await sleep(100);
  assert.equal(await part(page, "badge").innerText(), "Running");
});

test("changing src never mixes two automations, and removal ends requests and timers", async (t) => {
  const { page, backend, log, automation, pass } = await live(t, [makeRun(0, RUNNING)]);
  const aborted = [];
  page.on("requestfailed", (request) => aborted.push(new URL(request.url()).pathname));
  const other = backend.add([makeRun(7, RUNNING)]);
  backend.intercept = (url) => (url.pathname === automation.src ? never() : undefined);
  await pass(3);
  await setProperties(log, { src: other.src });
  await row(page, makeRun(7)).waitFor();
  assert.equal(await part(page, "row").count(), 1);

  backend.intercept = never;
  await pass(3);
  await log.evaluate((log) => log.remove());
  assert.equal(await pass(120), 0);
  assert.deepEqual(aborted, [automation.src, other.src]);
});

test("logs load on demand, across pages and without terminal codes", async (t) => {
  const { page, backend } = await live(t, makeRuns(1), 'logs-url="/api/bash/bash_events/search"');
  await part(page, "details-toggle").click();
  await button(page, "Show logs").waitFor();
  assert.ok(!backend.requests.join().includes("bash"));
  await button(page, "Show logs").click();
  await button(page, "Reload").waitFor();
  assert.deepEqual(await part(page, "logs").locator("pre").allTextContents(), ["Installing\nready\n", "<b>Boom</b>"]);
  assert.equal(await button(page, /Run again|Debug|Cancel run/).count(), 0);
});

test("Cancel shows progress, is sent once, and explains a refusal", async (t) => {
  const { page, backend } = await live(t, [makeRun(0, RUNNING)], 'actions="cancel rerun debug"');
  backend.intercept = (_, { method }) => (method === "POST" ? sleep(400, replay("409_cancel_finished")) : undefined);
  await part(page, "details-toggle").click();
  await button(page, "Cancel run").evaluate((cancel) => [cancel.click(), cancel.click()]);
  await button(page, "Cancelling…").dispatchEvent("click");
  assert.match(await part(page, "notice").innerText(), /HTTP 409: Run is COMPLETED/);
  assert.deepEqual(
    backend.requests.filter((it) => it.startsWith("POST")),
    [`POST /api/automation/v1/runs/${makeRun(0).id}/cancel`],
  );
});

test("Run again confirms first, and Debug hands over the run and its cause", async (t) => {
  const failed = makeRun(0, { status: "FAILED", error_detail: 'Traceback\n  File "a"\nKeyError: K' });
  const { page, backend } = await live(t, [failed], 'actions="rerun debug"');
  const debugged = await hear(page, "activity-debug");
  backend.intercept = (_, { method }) => (method === "POST" ? replay("403_viewer_dispatch") : undefined);
  await part(page, "details-toggle").click();
  await button(page, "Run again").click();
  await page.getByText("It does not replay the event").waitFor();
  assert.ok(!backend.requests.join().includes("POST"));
  await button(page, "Start new run").click();
  assert.match(await part(page, "notice").innerText(), /HTTP 403: Only admins/);
  assert.ok(await button(page, "Run again").evaluate((it) => it.matches(":focus")));
  await button(page, "Debug").click();
  assert.deepEqual(await debugged(), [{ run: failed, cause: "KeyError: K", error: failed.error_detail }]);
});

test("a banner says why the service disabled the automation", async (t) => {
  const { enabled, disabled_reason } = JSON.parse(fixture("service/automation-auto-disabled-1.26.0"));
  const { page } = await live(t, makeRuns(1), "", { enabled, disabled_reason });
  assert.match(
    await part(page, "notice").innerText(),
    /turned this automation off.*Invalid API key for the model provider/,
  );
});

test("an export has every matching run, or fails with a message", async (t) => {
  const runs = makeRuns(350, (n) => (n % 100 === 20 ? outcome("blocked", "Clé") : {}));
  const { page, backend, log, origin } = await live(t, runs, 'conversation-url="/c/{id}"');
  backend.intercept = (url) => (url.searchParams.get("offset") > 150 ? replay("502_auth") : undefined);
  await assert.rejects(exportText(log, "json"), /Nothing was exported\. The service is down/);
  await page.getByText("Nothing was exported").waitFor();

  backend.intercept = () => {};
  await setProperties(log, { filter: "blocked" });
  const exported = JSON.parse(await exportText(log, "json")).runs;
  assert.deepEqual(
    exported.map((it) => it.run),
    runs.filter((_, n) => n % 100 === 20),
  );
  assert.deepEqual(
    [exported[0].automation_name, exported[0].conversation_url],
    ["Weekly sales report", `${origin}/c/${runs[20].conversation_id}`],
  );

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export CSV").click()]);
  const csv = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  assert.equal(download.suggestedFilename(), "weekly-sales-report.activity-log.csv");
  assert.deepEqual([csv[0], csv.match(/,blocked,blocked,Clé\r\n/g).length], ["\ufeff", 4]);
});

for (const [prompt, badge] of [
  ["Post the report.", "needs-review"],
  [null, "successful"],
]) {
  test(`a run that the watchdog ended is ${badge} where the automation's prompt is ${prompt}`, async (t) => {
    const lost = makeRun(0, { conversation_id: null, run_metadata: null, timeout_at: makeRun(0).completed_at });
    const { page, log } = await live(t, [lost], "", { prompt });
    await exportText(log, "json");
    assert.equal(await part(page, "badge").getAttribute("data-badge"), badge);
    assert.match(await part(page, "summary").innerText(), /^No outcome was reported/);
  });
}
