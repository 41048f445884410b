import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliCompressSync } from "node:zlib";
import { eventually } from "../support/browser.js";
import { fixture, makeRun, makeRuns, outcome, usualMix } from "../support/runs.js";
import { button, exportText, hear, part, row, setProperties, sharedBrowser, site } from "../support/site.js";

const browser = sharedBrowser();
const LOG = "<activity-log></activity-log>";
const BUDGET = 300_000;

function downloadsOf(page) {
  const paths = [];
  page.on(
    "request",
    (request) => /\.(js|wasm|css)$/.test(request.url()) && paths.push(new URL(request.url()).pathname),
  );
  return paths;
}

for (const script of ["activity-log.js", "activity-log.inline.js"]) {
  test(`${script} gives every recorded run its badge and line, under a strict policy`, async (t) => {
    const { page, open, log } = await site(t, browser(), { script, viewport: { width: 1000, height: 3200 } });
    await open(LOG);
    await setProperties(log, { runs: JSON.parse(fixture("service/runs-1.26.0")) });
    for (const [id, expected] of Object.entries(JSON.parse(fixture("service/expected-1.26.0")))) {
      const line = (await part(row(page, { id }), "summary").allTextContents()).join("");
      assert.equal(await part(row(page, { id }), "badge").getAttribute("data-badge"), expected.badge);
      assert.ok(
        line.includes(expected.line_has ?? "") && !line.includes(expected.line_lacks ?? "\0"),
        expected.scenario,
      );
      assert.ok(!expected.line_is_empty || line === "", expected.scenario);
    }
    await button(page, "Insights").click();
    await part(page, "insights").waitFor();
    for (const [version, count] of [
      ["1.13.1", 44],
      ["1.8.0", 35],
    ]) {
      await setProperties(log, { runs: fixture(`service/runs-${version}`) });
      assert.equal(await part(page, "row").first().getAttribute("aria-setsize"), String(count));
    }
  });
}

test("a page that uses every feature and a translation downloads one wasm file, within the budget", async (t) => {
  const { page, open, log, backend } = await site(t, browser());
  const paths = downloadsOf(page);
  await open(`<activity-log src="${backend.add(makeRuns(100, usualMix)).src}"></activity-log>`);
  for (const name of [/^Details/, "Insights", "Results", "Export", "CSV"]) await button(page, name).first().click();
  assert.equal(paths.length, 2);

  await setProperties(log, { lang: "uk" });
  assert.deepEqual(paths.slice(2), ["/locales/uk.js"]);
  assert.equal(await log.locator("h2").innerText(), JSON.parse(readFileSync("locales/uk.json", "utf8"))["log.title"]);
  const bytes = paths.reduce((sum, path) => sum + brotliCompressSync(readFileSync(`dist${path}`)).length, 0);
  t.diagnostic(`${bytes} bytes of brotli`);
  assert.ok(bytes <= BUDGET, `${bytes} bytes`);
});

test("the first request overlaps the wasm's download, and is not made twice", async (t) => {
  const { page, open, backend } = await site(t, browser());
  await page.route("**/*.wasm", (route) =>
    eventually(() => assert.equal(backend.listRequests.length, 1)).then(() => route.continue()),
  );
  await open(`<activity-log src="${backend.add(makeRuns(3)).src}"></activity-log>`);
  await part(page, "row").first().waitFor();
  assert.equal(backend.listRequests.length, 1);
});

test("properties set before the upgrade apply, and a second import is harmless", async (t) => {
  const { page, open, log } = await site(t, browser(), { script: null });
  await open(LOG);
  await log.evaluate(
    async (log, runs) => {
      Object.assign(log, { runs, filter: "blocked" });
      await Promise.all([
        import("/activity-log.js"),
        import("/activity-log.js?again"),
        import("/activity-log.inline.js"),
      ]);
      await log.updateComplete;
    },
    makeRuns(10, usualMix),
  );
  assert.deepEqual(await part(page, "badge").allInnerTexts(), ["Blocked"]);
});

test("many elements share one wasm and one style sheet, and style nothing else", async (t) => {
  const { page, open } = await site(t, browser());
  const paths = downloadsOf(page);
  await open("<activity-badge></activity-badge><activity-row></activity-row>".repeat(25));
  const sheets = await page.evaluate(async (run) => {
    const elements = [...document.body.children];
    await Promise.all(elements.map((element) => Object.assign(element, { run }).updateComplete));
    const adopted = new Set(elements.flatMap((element) => [...element.shadowRoot.adoptedStyleSheets]));
    return [adopted.size, document.adoptedStyleSheets.length + document.styleSheets.length];
  }, makeRun(0));
  assert.deepEqual([sheets, paths.length, await part(page, "badge").count()], [[1, 0], 2, 50]);
});

test("if the wasm cannot load, the element says so and fires activity-error", async (t) => {
  const { page, open, log } = await site(t, browser());
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await open("");
  const errors = await hear(page, "activity-error");
  await page.evaluate(() => document.body.appendChild(document.createElement("activity-log")).updateComplete);
  await setProperties(log, { runs: [] });
  assert.match(await part(log, "notice").innerText(), /could not load/);
  assert.deepEqual(
    (await errors()).map(({ kind }) => kind),
    ["load"],
  );
});

for (const [name, recover] of [
  ["refresh()", (log) => log.evaluate((log) => log.refresh())],
  ["a new src", (log) => log.evaluate((log) => log.setAttribute("src", `${log.src}/`))],
  ["Retry", (log) => button(log, "Retry").click()],
]) {
  test(`${name} recovers from a wasm that did not load`, async (t) => {
    const { page, open, log, backend } = await site(t, browser());
    await page.route("**/*.wasm", (route) => route.abort());
    await open(`<activity-log src="${backend.add(makeRuns(2)).src}"></activity-log>`);
    await page.getByText("could not load").waitFor();
    await page.unroute("**/*.wasm");
    await recover(log);
    await part(page, "row").first().waitFor();
    assert.equal(await part(page, "notice").count(), 0);
  });
}

test("if the wasm traps, every element says so and the page goes on", async (t) => {
  const { page, open, log } = await site(t, browser());
  await open(`${LOG}<activity-badge></activity-badge>`);
  await setProperties(log, { runs: [makeRun(0)] });
  const errors = await hear(page, "activity-error");
  await log.evaluate((log) => {
    // Leptos panics when the DOM refuses it an element.
    const create = document.createElement;
    document.createElement = () => {
      document.createElement = create;
      throw new Error("No element");
    };
    log.runs = [{ id: "new", status: "FAILED" }];
    return log.updateComplete;
  });
  await setProperties(log, { runs: [] });
  assert.equal(await page.getByText("stopped after an internal error").count(), 2);
  assert.equal((await errors())[0].kind, "crash");
  assert.deepEqual(page.errors.splice(0), ["unreachable"]);
});

test("values that came through JavaScript are read like any other", async (t) => {
  const { page, open, log } = await site(t, browser());
  await open(LOG);
  await log.evaluate((log) => {
    const finish_tool_response = { status: "blocked", outcome_summary: "Cut 🚧".slice(0, -1), big: 10n ** 30n };
    log.runs = [
      {
        id: "a",
        status: "COMPLETED",
        created_at: new Date(1.8e12),
        cost: Number.NaN,
        run_metadata: { finish_tool_response },
      },
    ];
    log.runId = "a";
  });
  assert.match(await part(page, "layer-task").innerText(), /Cut \ufffd\s+big\s+10{30}$/);
  await log.evaluate((log) => {
    const loop = [];
    log.runs = Object.assign(loop, [loop]);
  });
  assert.match(await part(page, "notice").innerText(), /cannot be written as JSON.*circular/s);
  assert.equal(await part(page, "row").count(), 1);
});

test("a conversation link is offered to the router, and Copy as Markdown gives the layers", async (t) => {
  const { page, open, log, origin } = await site(t, browser(), { permissions: ["clipboard-read", "clipboard-write"] });
  await open('<activity-log conversation-url="/c/{id}"></activity-log>');
  const run = makeRun(0, { ...outcome("blocked", "No key"), error_detail: "Boom" });
  await setProperties(log, { runs: [run] });
  const navigations = await hear(page, "activity-navigate");
  await page.evaluate(() => addEventListener("activity-navigate", (event) => event.preventDefault()));
  await page.getByRole("link", { name: "Open conversation" }).click();
  assert.deepEqual(await navigations(), [
    { href: `/c/${run.conversation_id}`, conversationId: run.conversation_id, runId: run.id },
  ]);

  await part(page, "time").click();
  await button(page, "Copy").click();
  await button(page, "Copy as Markdown").click();
  await page.getByText("Copied.").waitFor();
  const layers = new RegExp(`^## Blocked.*### Run.*COMPLETED.*${origin}/c/.*### Task.*> No key.*### System.*Boom`, "s");
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), layers);
});

test("Copy works on a plain http origin, which has no clipboard API", async (t) => {
  const { page, open, log, origin } = await site(t, browser());
  await open(LOG);
  await page.route("http://plain.test/**", async (route) => {
    const reply = await fetch(origin + new URL(route.request().url()).pathname);
    await route.fulfill({
      contentType: reply.headers.get("content-type"),
      body: Buffer.from(await reply.arrayBuffer()),
    });
  });
  await page.goto("http://plain.test/");
  assert.equal(await page.evaluate(() => navigator.clipboard), undefined);
  await setProperties(log, { runs: [makeRun(0)] });
  for (const name of [/^Details/, "Copy", "Copy ID"]) await button(page, name).click();
  await page.getByText("Copied.").waitFor();
  await page.getByRole("searchbox").press("ControlOrMeta+V");
  assert.equal(await page.getByRole("searchbox").inputValue(), makeRun(0).id);
});

test("it is windowed inside a scroller in someone else's shadow root", async (t) => {
  const { page, open, log } = await site(t, browser());
  await open(`<div id="host">${LOG}</div>`);
  await page.evaluate(() => {
    window.scroller = document
      .querySelector("#host")
      .attachShadow({ mode: "open" })
      .appendChild(document.createElement("div"));
    window.scroller.style.cssText = "height:300px;overflow:auto";
    window.scroller.append(document.createElement("slot"));
  });
  await setProperties(log, { runs: makeRuns(1000) });
  await page.evaluate(() => window.scroller.scrollTo(0, 1e6));
  await row(page, makeRun(999)).waitFor();
  assert.ok((await part(page, "row").count()) < 20);
});

test("runs that are only part of their total give no export", async (t) => {
  const { open, log } = await site(t, browser());
  await open(LOG);
  await setProperties(log, { runs: { runs: makeRuns(2), total: 500 } });
  await assert.rejects(exportText(log, "csv"), /Not all of the runs/);
});

test("statusMap gives a custom status its meaning on every element and in describeRun, and the word stays", async (t) => {
  const { page, open } = await site(t, browser());
  await open(`${LOG}<activity-row></activity-row><activity-badge></activity-badge>`);
  const errors = await hear(page, "activity-error");
  const run = makeRun(0, outcome("merged", "Landed it."));
  const give = async (statusMap) => {
    for (const element of await page.locator("body > *").all())
      await setProperties(element, { run, runs: run, statusMap });
    return [await part(page, "badge").allInnerTexts(), await part(page, "status").allInnerTexts()];
  };
  assert.deepEqual(await give(null), [Array(3).fill("Needs review"), ["merged", "merged"]]);
  assert.deepEqual(await give({ merged: "success" }), [Array(3).fill("Successful"), ["merged", "merged"]]);
  const describe = (run) =>
    import("/activity-log.js").then((it) => it.describeRun(run, { statusMap: { merged: "blocked" } }));
  assert.equal((await page.evaluate(describe, run)).badge, "blocked");
  await give({ merged: "fine" });
  assert.deepEqual(
    (await errors()).map(({ kind, message }) => [kind, /merged: "fine"/.test(message)]),
    Array(3).fill(["input", true]),
  );
});

test("two different runs with one id get a notice", async (t) => {
  const { page, open, log } = await site(t, browser());
  await open(LOG);
  await setProperties(log, { runs: [makeRun(0, outcome("blocked", "No key")), makeRun(0)] });
  assert.match(await part(page, "notice").innerText(), RegExp(`share an ID.*${makeRun(0).id}`));
});

test("a table in a summary keeps whole words, and scrolls", async (t) => {
  const { page, open } = await site(t, browser(), { viewport: { width: 340, height: 800 } });
  await open("<activity-details></activity-details>");
  const table = ["|Region".repeat(8), "|-".repeat(8), "|$182,000".repeat(8)].join("\n");
  await setProperties(page.locator("activity-details"), { run: makeRun(0, outcome("success", table)) });
  assert.ok((await page.locator("td").first().boundingBox()).height < 35);
  assert.ok(await page.locator("div:has(> table)").evaluate((it) => it.scrollBy(50, 0) ?? it.scrollLeft === 50));
});
