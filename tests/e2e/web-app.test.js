import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Backend } from "../support/backend.js";
import { eventually, newPage } from "../support/browser.js";
import { makeRun, makeRuns, outcome, usualMix } from "../support/runs.js";
import { json } from "../support/server.js";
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
  return { page, settings, backend };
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

test("Debug starts one conversation about the run and goes to it, or says why it could not", async (t) => {
  const { page, backend } = await webApp(t);
  const [bodies, replies] = [[], [json({ detail: "No model" }, 500), json({ id: "new-one" }, 201)]];
  backend.intercept = async ({ pathname }, request) => {
    if (request.method !== "POST" || pathname !== "/api/conversations") return undefined;
    bodies.push(JSON.parse(Buffer.concat(await request.toArray())));
    return replies.shift();
  };
  await part(row(page, makeRun(2)), "details-toggle").click();
  await button(page, "Debug").click();
  await page.getByRole("alert").getByText("The conversation could not be started.").waitFor();

  await button(page, "Debug").evaluate((button) => [button.click(), button.click()]);
  await page.waitForURL("**/conversations/new-one");
  assert.equal(bodies.length, 2);
  assert.deepEqual(bodies[1].agent_settings, { llm: { model: "test/model" } });
  assert.match(bodies[1].initial_message.content[0].text, /Summarise the pipeline.*Slack credentials were missing/s);
});

test("picking a cause brings its runs into view", async (t) => {
  const { page } = await webApp(t);
  await button(page, "Insights").click();
  await part(page, "cause").filter({ hasText: "Missing credential · Slack" }).click();
  await eventually(async () => {
    const { y, height } = await row(page, makeRun(12)).boundingBox();
    assert.ok(y >= 0 && y + height <= 900, `at ${y}`);
  });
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

test("Back from a conversation, and a reload, return to the same run with the same panels open", async (t) => {
  const { page } = await webApp(t);
  const [target, other] = [row(page, makeRun(129)), row(page, makeRun(127))];
  await part(page, "row").first().hover();
  await eventually(async () => {
    await page.mouse.wheel(0, 500);
    assert.equal(await target.count(), 1);
  });
  for (const opened of [target, other]) await part(opened, "details-toggle").click();
  await button(other, "Show logs").click();
  await page.getByText("<b>Boom</b>").waitFor();
  await target.getByRole("link").scrollIntoViewIfNeeded();
  const { y } = await target.boundingBox();
  const entries = await page.evaluate(() => history.length);
  await target.getByRole("link").click();
  // The stand-in has no such conversation, so the web app moves on to its list. Back must not race with that.
  await page.waitForURL("**/conversations");
  const back = () => page.evaluate((entries) => history.go(entries - history.length), entries);
  for (const goBack of [back, () => page.reload()]) {
    await goBack();
    await other.getByText("<b>Boom</b>").waitFor();
    await eventually(async () => assert.ok(Math.abs((await target.boundingBox()).y - y) < 2));
    assert.equal(await part(target, "details").count(), 1);
  }
});

test("the log follows the web app's own Run now and Turn off, without waiting for its next poll", async (t) => {
  // The log's own timers never fire.
  const prepare = () => {
    const original = setTimeout;
    window.setTimeout = (work, millis, ...rest) => original(work, millis > 2500 ? 1e9 : millis, ...rest);
  };
  const { page, backend } = await webApp(t, { prepare });
  const [automation] = backend.automations;
  backend.intercept = (_, { method }) => {
    if (method === "PATCH") return json(Object.assign(automation.record, { enabled: false }));
    if (method === "POST") return automation.runs.unshift(makeRun(-1)) && json(automation.runs[0], 201);
  };
  await row(page, makeRun(1)).waitFor();
  await button(page, "Run now").click();
  await row(page, makeRun(-1)).waitFor();
  await page.getByRole("switch", { name: "Turn off" }).click();
  await page.getByText("This automation is turned off").waitFor();
  assert.ok(backend.listRequests.length < 12);
});
