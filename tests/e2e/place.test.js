import assert from "node:assert/strict";
import { test } from "node:test";
import { live } from "../support/live.js";
import { makeRun, makeRuns } from "../support/runs.js";
import { button, exportText, hear, part, row, setProperties, sharedBrowser, site } from "../support/site.js";

const browser = sharedBrowser();

test("a host may hand each place back, even late", async (t) => {
  const { page, log, scrollTo, idle } = await live(t, browser(), makeRuns(90));
  const places = await hear(page, "activity-place");
  await scrollTo(1000);
  await scrollTo(2000);
  const heard = await places();
  for (const place of heard) {
    await setProperties(log, { place });
    await idle();
    assert.equal(await page.evaluate(() => Math.round(scrollY / 100)), 20);
  }
  assert.ok(heard.length > 1);
  assert.deepEqual(await places(), heard);
});

test("a place is not looked for in the next automation", async (t) => {
  const { page, log, backend, idle } = await live(t, browser(), makeRuns(90));
  await setProperties(log, { place: { anchor: [makeRun(50).id, 0] } });
  await row(page, makeRun(50)).waitFor();
  const [{ src }, before] = [backend.add(makeRuns(1500).slice(100)), backend.listRequests.length];
  await setProperties(log, { src });
  await idle();
  assert.equal(backend.listRequests.length - before, 1);
});

test("when every row in view is deleted, the reader is at the next run", async (t) => {
  const { page, log, automation, pass, scrollTo } = await live(t, browser(), makeRuns(400));
  await exportText(log, "csv");
  await scrollTo(195 * 61);
  automation.runs.splice(95, 131);
  await pass(15);
  assert.equal(Math.round((await row(page, makeRun(226)).boundingBox()).y), 0);
});

for (const change of [{ lang: "de" }, { actions: "debug" }, { timeZone: "UTC" }, { view: "results" }]) {
  test(`the focus stays in the log when the host sets ${Object.keys(change)}`, async (t) => {
    const { page, log } = await live(t, browser(), makeRuns(3));
    await part(page, "details-toggle").first().click();
    await button(page, "Copy").focus();
    await setProperties(log, change);
    assert.equal(await page.evaluate(() => document.activeElement.localName), "activity-log");
  });
}

test("the focus stays in a lone row that is given another run", async (t) => {
  const { page, open } = await site(t, browser());
  await open("<activity-row></activity-row>");
  await setProperties(page.locator("activity-row"), { run: makeRun(0) });
  await part(page, "details-toggle").click();
  await button(page, "Copy").focus();
  await setProperties(page.locator("activity-row"), { run: makeRun(1) });
  assert.equal(await page.evaluate(() => document.activeElement.localName), "activity-row");
});
