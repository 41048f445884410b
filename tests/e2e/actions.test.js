import assert from "node:assert/strict";
import { test } from "node:test";
import { live, replay } from "../support/live.js";
import { makeRun, RUNNING } from "../support/runs.js";
import { json } from "../support/server.js";
import { button, hear, part, sharedBrowser } from "../support/site.js";

const browser = sharedBrowser();
const FAILED = makeRun(0, { status: "FAILED", error_detail: 'Traceback\n  File "a"\nKeyError: K' });

/** A log of one run, with its details open. */
async function opened(t, run, record) {
  const context = await live(t, browser(), [run], { attributes: 'actions="cancel rerun debug"', record });
  await part(context.page, "details-toggle").click();
  const answerPosts = (reply) => {
    context.backend.intercept = (_, { method }) => (method === "POST" ? reply : undefined);
  };
  return { ...context, answerPosts, posts: () => context.backend.requests.filter((it) => it.startsWith("POST")) };
}

test("Cancel asks first, is sent once, and says what it did and did not do", async (t) => {
  const { page, answerPosts, posts, idle } = await opened(t, makeRun(0, RUNNING));
  let release;
  answerPosts(new Promise((it) => (release = it)));
  await button(page, "Cancel run").click();
  await page.getByText("its process keeps going").waitFor();
  assert.deepEqual(posts(), []);
  await button(page, "Mark as cancelled").evaluate((it) => [it.click(), it.click()]);
  await button(page, "Cancelling…").dispatchEvent("click");
  await idle();
  release(json({}));
  await page.getByText("may still be running").waitFor();
  assert.deepEqual(posts(), [`POST /api/automation/v1/runs/${makeRun(0).id}/cancel`]);
});

test("a run that ends while Cancel or its confirmation has the focus leaves no key that starts another", async (t) => {
  for (const name of ["Cancel run", "Mark as cancelled"]) {
    const { page, automation, pass, posts } = await opened(t, makeRun(0, RUNNING));
    await button(page, "Cancel run").click();
    await button(page, name).focus();
    automation.runs[0] = FAILED;
    await pass(3);
    assert.ok(await part(page, "details").evaluate((it) => it.matches(":focus")));
    for (const key of ["Enter", "Space", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual(
      [await page.locator(".al-confirm").count(), await button(page, "Run again").count(), posts()],
      [0, 1, []],
    );
  }
});

test("Run again confirms first and explains a refusal, which stays until it is dismissed", async (t) => {
  const { page, answerPosts, posts, pass } = await opened(t, FAILED);
  answerPosts(replay("403_viewer_dispatch"));
  await button(page, "Run again").click();
  await page.getByText("It does not replay the event").waitFor();
  assert.deepEqual(posts(), []);
  await button(page, "Start new run").click();
  await pass(15);
  assert.match(await part(page, "notice").innerText(), /HTTP 403: Only admins/);
  assert.ok(await button(page, "Run again").evaluate((it) => it.matches(":focus")));
  await button(page, "Dismiss").click();
  assert.equal(await part(page, "notice").count(), 0);
});

test("after a 504, Run again may have started: the list is polled, and the notice clears in time", async (t) => {
  const { page, automation, answerPosts, pass } = await opened(t, FAILED);
  answerPosts({ status: 504, type: "text/html", body: "Gateway Timeout" });
  await button(page, "Run again").click();
  automation.runs.unshift(makeRun(-1));
  await button(page, "Start new run").click();
  await pass(0);
  assert.match(await part(page, "notice").innerText(), /^It may have started/);
  assert.equal(await part(page, "row").count(), 2);
  await pass(15);
  assert.equal(await part(page, "notice").count(), 0);
});

for (const [name, record, reason] of [
  ["a draft", { enabled: false, state: "DRAFT", disabled_reason: null }, "A draft cannot be run"],
  ["one that is off on 1.13.1", { enabled: false, disabled_reason: "manual" }, "Turn the automation on"],
]) {
  test(`Run again is not offered for ${name}, with the reason`, async (t) => {
    const { page } = await opened(t, FAILED, record);
    await page.getByText(reason).waitFor();
    assert.equal(await button(page, "Run again").count(), 0);
  });
}

test("Debug hands over the run and its cause", async (t) => {
  const { page } = await opened(t, FAILED);
  const debugged = await hear(page, "activity-debug");
  await button(page, "Debug").click();
  assert.deepEqual(await debugged(), [{ run: FAILED, cause: "KeyError: K", error: FAILED.error_detail }]);
});

test("a question that was overtaken does not come back", async (t) => {
  const { page, automation, pass } = await opened(t, FAILED);
  await button(page, "Run again").click();
  for (const run of [makeRun(0, RUNNING), FAILED]) {
    automation.runs[0] = run;
    await pass(15);
  }
  assert.deepEqual([await button(page, "Run again").count(), await page.locator(".al-confirm").count()], [1, 0]);
});
