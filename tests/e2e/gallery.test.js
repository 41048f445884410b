import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Backend } from "../support/backend.js";
import { eventually } from "../support/browser.js";
import { fixture, makeRun, outcome } from "../support/runs.js";
import { file, json, serve } from "../support/server.js";
import { button, checkedPage, part, sharedBrowser } from "../support/site.js";

const browser = sharedBrowser();
const backend = new Backend();
const { origin, close } = await serve(
  async (url, request) => (await backend.answer(url, request)) ?? file("dist/gallery", url.pathname),
);
after(close);
const STATES = JSON.parse(fixture("states"));
const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

async function visit(page, search) {
  await page.goto(`${origin}/${search}`);
  await page.locator("h1").waitFor();
  await settled(page);
}

const settled = (page) =>
  page.evaluate(() =>
    Promise.all([...document.querySelectorAll("activity-log, activity-details")].map((it) => it.updateComplete)),
  );

async function openEverything(page) {
  for (const selector of [
    "[part=details-toggle]",
    "[part=summary-toggle]",
    ".al-tools .al-quiet",
    ".al-views button",
  ]) {
    await page
      .locator(`${selector}[aria-expanded=false]`)
      .evaluateAll((all) => all.slice(0, 4).map((it) => it.click()));
    await settled(page);
  }
}

async function violations(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() =>
    axe.run({ rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } } }),
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)} ${nodes[0].failureSummary}`);
}

for (const colorScheme of ["dark", "light"]) {
  test(`axe-core finds nothing in any state, ${colorScheme}, with everything open`, async (t) => {
    const page = await checkedPage(t, browser(), { colorScheme, viewport: { width: 1280, height: 1400 } });
    const found = [];
    for (const { id, badge } of [...STATES, { id: "paste" }, { id: "connect" }]) {
      await visit(page, `?state=${id}`);
      if (badge) assert.equal(await part(page, "badge").first().getAttribute("data-badge"), badge, id);
      await openEverything(page);
      found.push(...(await violations(page)).map((violation) => `${id}: ${violation}`));
    }
    assert.deepEqual(found, []);
  });
}

test("at 320 px, as at 400% zoom, no state scrolls sideways or clips its controls, in any script", async (t) => {
  const page = await checkedPage(t, browser(), { viewport: { width: 320, height: 900 } });
  const views = [
    ...STATES.filter(({ id }) => id !== "large").map(({ id }) => `state=${id}`),
    ...["de", "ar", "uk", "ja"].map((it) => `lang=${it}`),
  ];
  for (const view of views) {
    await visit(page, `?${view}`);
    await openEverything(page);
    const outside = await page
      .locator(".al :is(button, a, input, .al-badge)")
      .evaluateAll((all) =>
        all
          .filter((it) => it.getBoundingClientRect().left < 0 || it.getBoundingClientRect().right > 320)
          .map((it) => it.outerHTML),
      );
    assert.deepEqual([outside, await page.evaluate(() => document.documentElement.scrollWidth)], [[], 320], view);
  }
});

test("without colour or motion, each verdict in the strip still has its own mark", async (t) => {
  const page = await checkedPage(t, browser(), { forcedColors: "active", reducedMotion: "reduce" });
  await visit(page, "?state=paste");
  await page
    .getByLabel("Run JSON")
    .fill(JSON.stringify(STATES.filter(({ badge }) => badge).map(({ runs }) => runs[0])));
  await settled(page);
  const marks = await part(page, "strip")
    .getByRole("option")
    .evaluateAll((bars) => bars.map((bar) => [bar.dataset.tone, getComputedStyle(bar, "::after").clipPath]));
  assert.equal(new Set(new Map(marks).values()).size, 10);
  assert.deepEqual(await page.locator("[data-badge=running] svg").evaluate((icon) => icon.getAnimations().length), 0);
});

test("the preview path opens the gallery, and the view is kept in the URL", async (t) => {
  const page = await checkedPage(t, browser());
  await visit(page, "automations/preview-activity-log");
  await button(page, /^Blocked/).click();
  await page.getByRole("searchbox").pressSequentially("hubspot");
  await part(page, "details-toggle").first().click();
  await page.reload();
  await part(page, "details").waitFor();
  assert.match(page.url(), /preview-activity-log\?filter=blocked&query=hubspot&run=/);
  assert.deepEqual([await part(page, "row").count(), await page.locator("mark").count()], [5, 10]);
});

test("the 100,000 runs are windowed, and the last can be scrolled to", async (t) => {
  const page = await checkedPage(t, browser());
  await visit(page, "");
  await page.getByLabel("100,000 runs").check();
  await page.locator("[aria-setsize='100000']").first().waitFor();
  await page.evaluate(() => scrollTo(0, 1e8));
  assert.ok((await page.locator("[aria-posinset='100000']").boundingBox()).y < 800);
  assert.ok((await part(page, "row").count()) <= 100);
});

test("a saved file is rendered, and a bad one keeps it on screen", async (t) => {
  const page = await checkedPage(t, browser());
  await visit(page, "?state=paste");
  const text = `\ufeff${JSON.stringify(makeRun(0, outcome("blocked", "Clé")))}\r\n`;
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "runs.jsonl", mimeType: "", buffer: Buffer.from(text, "utf16le") });
  assert.equal(await part(page, "summary").innerText(), "Clé");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["id,status"], "runs.csv"));
    return transfer;
  });
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  assert.match(await part(page, "notice").innerText(), /not valid JSON.*line 1, column 1/);
  assert.equal(await part(page, "row").count(), 1);
});

test("it connects to a service, and the key stays out of the URL, the page and storage", async (t) => {
  const page = await checkedPage(t, browser());
  backend.add([makeRun(0)]);
  backend.add([makeRun(1, outcome("blocked", "No key"))], { name: "Second" });
  backend.intercept = (_, { headers }) =>
    headers.authorization === "Bearer s3cret" ? undefined : json({ detail: "Invalid API key" }, 401);
  await visit(page, "?state=connect");
  await page.getByLabel("Service URL").fill(origin);
  await button(page, "Connect").click();
  await page.getByText("the key is wrong").waitFor();
  await page.getByLabel("Key").fill("s3cret");
  await button(page, "Connect").click();
  await page.getByLabel("Automation").selectOption({ label: "Second" });
  await page.locator("[data-badge=blocked]").waitFor();
  const traces = await page.evaluate(() =>
    JSON.stringify([location.href, document.body.outerHTML, localStorage, sessionStorage, document.cookie]),
  );
  assert.ok(!`${traces}${backend.requests}`.includes("s3cret"));
});

test("the box, the error and the rows say which input they are from, and no old view hides new runs", async (t) => {
  const page = await checkedPage(t, browser());
  const path = join(mkdtempSync(join(tmpdir(), "gallery-")), "runs.json");
  const choose = async (text) => {
    writeFileSync(path, text);
    await page.locator("[type=file]").setInputFiles(path);
    await eventually(async () => assert.equal(await page.getByLabel("Run JSON").inputValue(), text));
    await settled(page);
  };
  await visit(page, "?state=paste&filter=failed&run=gone");
  await page.getByLabel("Run JSON").fill(JSON.stringify([makeRun(0)]));
  await part(page, "row").waitFor();
  assert.equal(await part(page, "notice").count(), 0);

  await choose("[{");
  assert.match(await part(page, "notice").innerText(), /not valid JSON/);
  assert.match(await page.locator(".form output").innerText(), /could not be read. The rows are from the text/);
  assert.equal(await page.locator("[type=file]").inputValue(), "");
  await choose(JSON.stringify([makeRun(1), makeRun(2)]));
  assert.equal(await page.locator(".form output").innerText(), "The rows are from runs.json.");
  assert.deepEqual([await part(page, "row").count(), await part(page, "notice").count()], [2, 0]);
});

test("dragged text is read, from any state", async (t) => {
  const page = await checkedPage(t, browser());
  await visit(page, "?filter=failed");
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", text);
      return transfer;
    },
    JSON.stringify(makeRun(0, outcome("blocked", "Dragged"))),
  );
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await part(page, "summary").getByText("Dragged").waitFor();
  assert.match(await page.getByLabel("Run JSON").inputValue(), /Dragged/);
});

test("the keyboard reaches the first row at once, and moves through the states by arrow", async (t) => {
  const page = await checkedPage(t, browser());
  await visit(page, "");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await part(page, "row").first().locator(":focus").count(), 1);
  await visit(page, "");
  for (const key of ["Tab", "Tab", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator("h1").innerText(), STATES[1].name);
});

test("languages go by their own names, and the time zone can be switched", async (t) => {
  const page = await checkedPage(t, browser());
  await visit(page, "");
  await page.getByLabel("Language").selectOption({ label: "Deutsch" });
  await page.getByLabel("Time zone").selectOption({ label: "Asia/Tokyo" });
  await page.reload();
  assert.match(await part(page, "time").first().innerText(), /^\d+:\d\d GMT\+9$/);
  assert.equal(await page.getByLabel("Time zone").inputValue(), "Asia/Tokyo");
});
