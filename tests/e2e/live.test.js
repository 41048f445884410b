import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually } from "../support/browser.js";
import { live as liveIn, never, replay } from "../support/live.js";
import { fixture, makeRun, makeRuns, outcome, RUNNING } from "../support/runs.js";
import { html, json } from "../support/server.js";
import { button, exportText, hear, part, row, setProperties, sharedBrowser } from "../support/site.js";

const browser = sharedBrowser();
const live = (t, runs, attributes, record) => liveIn(t, browser(), runs, { attributes, record });

const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("it polls every 3 s while a run is in flight, every 15 s otherwise, and once a minute in a hidden tab", async (t) => {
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
  automation.runs.unshift(makeRun(-1, outcome("blocked", "No key")));
  assert.deepEqual([await pass(59), await pass(1), (await outcomes()).length], [0, 1, 2]);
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
  const { page, backend, log, idle } = await live(t, makeRuns(1000));
  let release;
  backend.intercept = (url) => (url.searchParams.get("offset") > 150 ? new Promise((it) => (release = it)) : undefined);
  await page.getByRole("searchbox").fill("nowhere");
  await page.getByRole("progressbar").waitFor();
  await idle();
  await button(page, "Stop").click();
  release();
  await idle();
  assert.match(await log.locator(".al-empty").innerText(), /^None found so far · in the latest 298 of 1,000/);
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

for (const [name, reply, message, retry] of [
  ["a proxy's 404", { status: 404, type: "text/plain", body: "Not Found" }, /not found at its address/, "slowly"],
  ["a wrong key", replay("401_wrong_key"), /signed out.*Invalid API key/, "slowly"],
  ["no permission", replay("403_no_permission"), /do not have access/, "slowly"],
  ["another organisation's automation", replay("404_other_org"), /no such automation/, "never"],
  ["a bad id", replay("422_bad_id"), /refused.*valid UUID/, "slowly"],
  ["an HTML page", html("<!doctype html><h1>Sign in</h1>"), /HTML page in place of JSON/, "slowly"],
  ["a rate limit", replay("429_auth"), /Rate limited/, "soon"],
  ["a bad gateway", replay("502_auth"), /service is down/, "soon"],
  ["a plain-text 500", replay("500_lone_surrogate_callback"), /service is down/, "soon"],
  ["a reply that was cut short", json('{"runs": [{"id"'), /could not be read.*line 1/, "soon"],
]) {
  test(`${name} is explained, keeps the rows, and is ${retry} tried again`, async (t) => {
    const { page, backend, pass } = await live(t, makeRuns(3));
    const errors = await hear(page, "activity-error");
    backend.intercept = () => reply;
    await pass(15);
    assert.match(await part(page, "notice").innerText(), message);
    assert.match(await part(page, "notice").innerText(), /Last updated 15s ago/);
    assert.deepEqual([await pass(2.9), await pass(3.2)], [0, retry === "soon" ? 1 : 0]);
    // In short steps, so that each reply comes before its time is up.
    let retries = 0;
    for (let step = 0; step < 18; step++) retries += await pass(3);
    assert.ok({ soon: [2, 3], slowly: [1], never: [0] }[retry].includes(retries), `${retries} in the first minute`);
    assert.deepEqual([await part(page, "row").count(), (await errors()).length], [3, 1]);
    backend.intercept = () => {};
    await button(page, "Retry").click();
    await part(page, "notice").waitFor({ state: "detached" });
  });
}

test("no answer in time is explained, and the late answer overwrites nothing", async (t) => {
  const { page, log, pass, idle } = await live(t, [makeRun(0, RUNNING)]);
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
  await idle();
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
  backend.held -= 1;
  await row(page, makeRun(7)).waitFor();
  assert.equal(await part(page, "row").count(), 1);

  backend.intercept = never;
  await pass(3);
  await log.evaluate((log) => log.remove());
  backend.held -= 1;
  assert.equal(await pass(120), 0);
  assert.deepEqual(aborted, [automation.src, other.src]);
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

  await button(page, "Export").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "CSV").click()]);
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

test("after a proxy's refusal it recovers by itself", async (t) => {
  const { page, backend, automation, pass } = await live(t, makeRuns(1));
  backend.intercept = () => html("<h1>Sign in</h1>");
  await pass(15);
  backend.intercept = () => {};
  automation.runs.unshift(makeRun(-1));
  for (let step = 0; step < 6; step++) await pass(10);
  assert.deepEqual([await part(page, "row").count(), await part(page, "notice").count()], [2, 0]);
});

test("a new fetcher is tried at once after a refusal", async (t) => {
  const { page, log, backend, pass, idle } = await live(t, makeRuns(3));
  backend.intercept = (_, { headers }) => (headers["x-session-api-key"] ? undefined : replay("401_wrong_key"));
  await pass(15);
  assert.equal(await part(page, "notice").count(), 1);
  await log.evaluate((log) => {
    log.fetcher = (url, init) => fetch(url, { ...init, headers: { "X-Session-API-Key": "right" } });
  });
  await idle();
  assert.equal(await part(page, "notice").count(), 0);
});

test("Retry is busy while it tries, and leaves the focus in the log", async (t) => {
  const { page, backend, log, pass, idle } = await live(t, makeRuns(1));
  backend.intercept = () => replay("502_auth");
  await pass(15);
  let release;
  backend.intercept = (url) => (url.pathname.endsWith("/runs") ? new Promise((it) => (release = it)) : undefined);
  await button(page, "Retry").press("Enter");
  await idle();
  assert.ok(await button(page, "Retry").evaluate((it) => it.matches(":focus[aria-disabled=true]")));
  release();
  await part(page, "notice").waitFor({ state: "detached" });
  assert.equal(await log.evaluate((log) => log.shadowRoot.activeElement?.className), "al-card");
});

test("deleted runs leave the rows and the export, the reader stays put, and an outcome is still told", async (t) => {
  const { page, log, automation, pass, scrollTo } = await live(
    t,
    makeRuns(1000, (n) => (n === 0 ? RUNNING : {})),
  );
  const outcomes = await hear(page, "activity-outcome");
  await exportText(log, "csv");
  await scrollTo(900 * 61);
  const before = await row(page, makeRun(902)).boundingBox();
  automation.runs[0] = makeRun(0, { status: "FAILED" });
  for (const [at, count] of [
    [980, 20],
    [904, 1],
    [400, 3],
  ])
    automation.runs.splice(at, count);
  await pass(3);
  assert.deepEqual(await row(page, makeRun(902)).boundingBox(), before);
  assert.deepEqual(
    [await row(page, makeRun(904)).count(), (await outcomes()).map(({ verdict }) => verdict.badge)],
    [0, ["failed"]],
  );
  assert.deepEqual(
    JSON.parse(await exportText(log, "json")).runs.map(({ run }) => run),
    automation.runs,
  );
});

test("an export polls first", async (t) => {
  const { log, automation } = await live(t, makeRuns(2));
  automation.runs.unshift(makeRun(-1));
  assert.equal(JSON.parse(await exportText(log, "json")).runs[0].run_id, makeRun(-1).id);
});

test("a failed export's notice can be dismissed, and clears once the service is back", async (t) => {
  const { page, backend, log, pass } = await live(t, makeRuns(2));
  const notice = page.getByText("Nothing was exported");
  backend.intercept = () => replay("502_auth");
  await assert.rejects(exportText(log, "csv"));
  await button(page, "Dismiss").click();
  assert.equal(await notice.count(), 0);
  await assert.rejects(exportText(log, "csv"));
  await notice.waitFor();
  backend.intercept = () => {};
  await pass(15);
  assert.equal(await part(page, "notice").count(), 0);
});

for (const skewHours of [5, -5]) {
  test(`with the browser's clock ${skewHours} hours out, a run has its true duration and its outcome is told`, async (t) => {
    const running = makeRun(0, { ...RUNNING, timeout_at: "2026-09-01T12:10:00Z" });
    const { page, automation, pass } = await liveIn(t, browser(), [running], { skewHours });
    const outcomes = await hear(page, "activity-outcome");
    assert.deepEqual(
      [await part(page, "summary").innerText(), await page.locator(".al-duration").innerText()],
      ["Reading deals", "1m 57s"],
    );
    automation.runs.unshift(makeRun(-1));
    await pass(3);
    assert.equal((await outcomes()).length, 1);
  });
}

test("a second of a running run changes one text node", async (t) => {
  const { log, pass } = await live(t, [makeRun(0, RUNNING), makeRun(1)], 'conversation-url="/c/{id}"');
  await log.evaluate((log) => {
    window.changes = [];
    const everything = { attributes: true, characterData: true, childList: true, subtree: true };
    new MutationObserver((records) => window.changes.push(...records.map(({ type }) => type))).observe(
      log.shadowRoot,
      everything,
    );
  });
  for (let second = 0; second < 4; second += 1) await pass(1);
  assert.deepEqual(await log.evaluate(() => window.changes), Array(4).fill("characterData"));
});
