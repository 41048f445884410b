import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Backend } from "../support/backend.js";
import { eventually, newPage } from "../support/browser.js";
import { makeRun, makeRuns, outcome, usualMix } from "../support/runs.js";
import { button, part, row, sharedBrowser } from "../support/site.js";
import { BUILT_IN, serveWebApp } from "../support/web-app.js";

const browser = sharedBrowser();

async function webApp(t, { language = "en", search = "", prepare } = {}) {
  const [backend, settings] = [new Backend(), { language, hasApp: true }];
  const { record } = backend.add(makeRuns(300, usualMix));
  backend.add([makeRun(900, outcome("failed", "The second automation's run"))], { name: "Nightly triage" });
  const server = await serveWebApp(backend, settings);
  const page = await newPage(browser(), { viewport: { width: 1280, height: 900 } });
  t.after(() => page.context().close().then(server.close));
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`${server.origin}/automations/${record.id}${search}`);
  await page.locator(BUILT_IN).waitFor({ state: "attached" });
  return { page, settings };
}

test("our log replaces the built-in one, with the host's credentials, logs and router", async (t) => {
  const { page } = await webApp(t);
  await part(row(page, makeRun(2)), "details-toggle").click();
  assert.equal(await page.locator(BUILT_IN).isVisible(), false);
  await button(page, "Show logs").click();
  await page.getByText("<b>Boom</b>").waitFor();

  await page.evaluate(() => Object.assign(window, { notReloaded: true }));
  await row(page, makeRun(2)).getByRole("link").click();
  await page.waitForURL(`**/conversations/${makeRun(2).conversation_id}`);
  assert.equal(await page.evaluate(() => window.notReloaded), true);
});

test("?run= reaches run 250", async (t) => {
  const { page } = await webApp(t, { search: `?run=${makeRun(250).id}` });
  await part(row(page, makeRun(250)), "layer-task").waitFor();
  const { y } = await row(page, makeRun(250)).boundingBox();
  assert.ok(y >= 0 && y < 500, `at ${y}`);
});

test("the view is kept in the URL, and another automation shows its own runs", async (t) => {
  const { page } = await webApp(t);
  await button(page, /^Blocked/).click();
  await page.waitForURL("**?filter=blocked");
  await page.reload();
  await page.getByText("30 matches").waitFor();
  await page.getByText("Back to Automations").click();
  await page.getByText("Nightly triage").first().click();
  await row(page, makeRun(900)).waitFor();
  assert.equal(await part(page, "row").count(), 1);
});

test("the app has a page of its own, where the user picks an automation", async (t) => {
  const { page } = await webApp(t);
  await page.getByRole("link", { name: "Activity Log" }).click();
  await page.getByLabel("Automation", { exact: true }).selectOption({ label: "Nightly triage" });
  await row(page, makeRun(900)).waitFor();
  assert.match(page.url(), /\/extensions\/activity-log\/runs\?automation=/);
});

test("disabling the app restores the built-in log", async (t) => {
  const { page, settings } = await webApp(t);
  await page.locator(BUILT_IN).waitFor({ state: "hidden" });
  settings.hasApp = false;
  // The web app reads its list of apps again when its tab is returned to.
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await page.locator(BUILT_IN).waitFor();
  assert.equal(await page.locator("activity-log").count(), 0);
});

test("if our log cannot start, the built-in one stays", async (t) => {
  const prepare = () => {
    WebAssembly.instantiate = () => Promise.reject(Object.assign(window, { refused: true }) && new Error("No wasm"));
  };
  const { page } = await webApp(t, { prepare });
  await page.waitForFunction(() => window.refused && !document.querySelector("activity-log"));
  assert.equal(await page.locator(BUILT_IN).isVisible(), true);
});

test("it speaks the host's language", async (t) => {
  const { page } = await webApp(t, { language: "ko-KR" });
  const blocked = JSON.parse(readFileSync("locales/ko-KR.json", "utf8"))["badge.blocked"];
  await eventually(async () => assert.equal(await part(row(page, makeRun(2)), "badge").innerText(), blocked));
});

for (const [theme, surface] of [
  ["neutral", "rgb(32, 32, 32)"],
  ["deepsea", "rgb(33, 37, 47)"],
  ["neo", "rgb(32, 32, 32)"],
]) {
  test(`in the ${theme} theme it takes the host's surface, and the states keep distinct colours`, async (t) => {
    const { page } = await webApp(t, { prepare: `localStorage["openhands-color-theme"] = "openhands-${theme}"` });
    await row(page, makeRun(8)).waitFor();
    assert.equal(await page.locator(".al-log").evaluate((log) => getComputedStyle(log).backgroundColor), surface);
    const colours = await part(page, "badge").evaluateAll((badges) => {
      const canvas = new OffscreenCanvas(1, 1).getContext("2d");
      const paint = (badge) => {
        canvas.fillStyle = getComputedStyle(badge).color;
        canvas.fillRect(0, 0, 1, 1);
        return [badge.dataset.badge, [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)]];
      };
      return [...new Map(badges.map(paint)).values()];
    });
    assert.equal(colours.length, 5);
    for (const [index, colour] of colours.entries()) {
      assert.ok(Math.max(...colour) - Math.min(...colour) > 50, `${colour} is grey`);
      for (const other of colours.slice(0, index))
        assert.ok(Math.hypot(...colour.map((it, at) => it - other[at])) > 35);
    }
  });
}
