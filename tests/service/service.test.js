import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually } from "../support/browser.js";
import { file, html, serve } from "../support/server.js";
import { button, checkedPage, exportText, hear, part, row, sharedBrowser } from "../support/site.js";
import { KEY, startService } from "./service.js";

const browser = sharedBrowser();
const service = await startService();
// Another origin than the service's, so that its CORS rules apply.
const site = await serve(
  ({ pathname }) => file("dist", pathname) ?? html('<!doctype html><html lang="en"><activity-log></activity-log>'),
);
after(() => [service.stop(), site.close()]);

async function openLog(t, automation, key = KEY) {
  const page = await checkedPage(t, browser());
  await page.goto(site.origin);
  const log = page.locator("activity-log");
  const setKey = (key) =>
    log.evaluate((log, key) => {
      log.fetcher = (url, init) => fetch(url, { ...init, headers: { "X-Session-API-Key": key } });
    }, key);
  await setKey(key);
  await log.evaluate(
    (log, src) => Object.assign(log, { src, actions: "cancel rerun" }) && import("/activity-log.js"),
    `${service.api}/v1/${automation}/runs`,
  );
  return { page, log, setKey };
}

const dispatch = (automation) => service.call("POST", `/v1/${automation}/dispatch`);
const list = async (automation, offset = 0) =>
  (await service.call("GET", `/v1/${automation}/runs?limit=100&offset=${offset}`)).runs;
const showing = (page, run, badge) => row(page, run).locator(`[part=badge][data-badge=${badge}]`).waitFor();

test("a run goes Pending, Running and Blocked on screen", async (t) => {
  const automation = await service.createAutomation();
  const { page, log } = await openLog(t, automation);
  const outcomes = await hear(page, "activity-outcome");
  await page.getByText("No runs yet").waitFor();
  // The dispatcher takes a run within a second, so Pending is seen only by asking at once. A miss is tried again.
  const run = await eventually(async () => {
    const run = await dispatch(automation);
    await log.evaluate((log) => log.refresh());
    assert.equal(await part(row(page, run), "badge").innerText(), "Pending");
    return run;
  });
  await showing(page, run, "running");
  await service.complete(run.id, { status: "blocked", outcome_summary: "The **HubSpot** key is missing." });
  await showing(page, run, "blocked");
  assert.deepEqual(
    (await outcomes()).map(({ verdict: { badge, line, cause } }) => [badge, line, typeof cause]),
    [["blocked", "The HubSpot key is missing.", "string"]],
  );
});

test("Cancel and Run again work", async (t) => {
  const automation = await service.createAutomation();
  const run = await dispatch(automation);
  const { page } = await openLog(t, automation);
  await showing(page, run, "running");
  await part(page, "details-toggle").click();
  await button(page, "Cancel run").click();
  await button(page, "Mark as cancelled").click();
  await showing(page, run, "cancelled");
  await button(page, "Run again").click();
  await button(page, "Start new run").click();
  await eventually(async () => assert.equal(await part(page, "row").count(), 2));
  assert.deepEqual((await list(automation)).map(({ status }) => status === "CANCELLED").sort(), [false, true]);
});

test("a wrong key is explained, and the right one mends it", async (t) => {
  const { page, setKey } = await openLog(t, await service.createAutomation(), "wrong");
  assert.match(await part(page, "notice").innerText(), /the key is wrong.*Invalid API key/);
  await setKey(KEY);
  await page.getByText("No runs yet").waitFor();
});

test("250 runs page through, with no gap and no repeat", async (t) => {
  const automation = await service.createAutomation();
  for (let count = 0; count < 250; count += 1) await dispatch(automation);
  const { page, log } = await openLog(t, automation);
  await page.getByText("in the latest 100 of 250").waitFor();
  await eventually(async () => {
    await page.evaluate(() => scrollTo(0, 1e6));
    assert.equal(await page.locator("[aria-posinset='250'][aria-setsize='250']").count(), 1);
  });
  const served = (await Promise.all([0, 100, 200].map((offset) => list(automation, offset)))).flat();
  assert.deepEqual(
    JSON.parse(await exportText(log, "json")).runs.map((it) => it.run_id),
    served.map(({ id }) => id),
  );
});
