import assert from "node:assert/strict";
import { test } from "node:test";
import { live } from "../support/live.js";
import { makeRun, makeRuns, RUNNING } from "../support/runs.js";
import { button, part, setProperties, sharedBrowser, site } from "../support/site.js";

const browser = sharedBrowser();
const mebibytes = (count) =>
  Array.from({ length: count }, (_, n) => ({
    stdout: `Output of part ${n}.`.padEnd(63).concat("\n").repeat(16_384),
    exit_code: n === count - 1 ? 0 : null,
  }));

async function showing(t, runs, output) {
  const context = await live(t, browser(), runs, { attributes: 'logs-url="/api/bash/bash_events/search"' });
  const { page, backend, idle } = context;
  backend.output = output ?? backend.output;
  const reads = () => backend.requests.filter((it) => it.includes("bash")).length;
  await part(page, "details-toggle").first().click();
  await idle();
  assert.equal(reads(), 0);
  await button(page, "Show logs").click();
  await idle();
  return { ...context, reads, logs: part(page, "logs") };
}

test("logs load on demand, across pages and without terminal codes", async (t) => {
  const { page, logs } = await showing(t, makeRuns(1));
  assert.deepEqual(await logs.locator("pre").allTextContents(), ["Installing\nready\n", "<b>Boom</b>"]);
  assert.equal(await button(page, /Run again|Debug|Cancel run|earlier/).count(), 0);
});

test("of 30 MiB the end is read first, and earlier output on request", async (t) => {
  const { page, logs, reads, idle } = await showing(t, makeRuns(1), mebibytes(30));
  const parts = () => logs.locator("pre").evaluate((it) => [...new Set(it.textContent.match(/\d+/g))].join());
  assert.deepEqual([reads(), await parts()], [1, "28,29"]);
  await button(page, "Show earlier output").click();
  await idle();
  assert.deepEqual([reads(), await parts()], [2, "26,27,28,29"]);
});

test("Download all gives all of a 3 MiB log", async (t) => {
  const output = mebibytes(3);
  const { page } = await showing(t, makeRuns(1), output);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download all").click()]);
  const text = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  assert.ok(text === output.map(({ stdout }) => stdout).join(""));
});

test("a running run has no output yet, and then has it, even where it is stored after the run ends", async (t) => {
  const { logs, backend, automation, pass, reads } = await showing(t, [makeRun(0, RUNNING)], []);
  assert.match(await logs.innerText(), /No output yet/);
  automation.runs[0] = makeRun(0);
  await pass(3);
  assert.match(await logs.innerText(), /No output yet/);
  backend.output = [{ stdout: "Done", exit_code: 0 }];
  await pass(3);
  const before = reads();
  await pass(60);
  assert.deepEqual([await logs.locator("pre").innerText(), reads()], ["Done", before]);
});

test("a run that ended long ago with no output says so", async (t) => {
  const { logs } = await showing(t, [makeRun(5)], []);
  assert.match(await logs.innerText(), /No output was recorded/);
});

test("loaded logs are kept through scrolling away and back", async (t) => {
  const { logs, reads, scrollTo } = await showing(t, makeRuns(90));
  const before = reads();
  await logs.page().evaluate(() => document.activeElement.blur());
  await scrollTo(4000);
  assert.equal(await logs.count(), 0);
  await scrollTo(0);
  assert.deepEqual([await logs.locator("pre").count(), reads()], [2, before]);
});

test("open logs recover from a read that fails", async (t) => {
  const { logs, backend, automation, pass } = await showing(t, [makeRun(0, RUNNING)], []);
  backend.intercept = (url) => (String(url).includes("bash") ? { status: 503, type: "text/plain" } : undefined);
  await pass(3);
  assert.match(await logs.innerText(), /HTTP 503/);
  Object.assign(backend, { intercept() {}, output: [{ stdout: "Done", exit_code: 0 }] });
  automation.runs[0] = makeRun(0);
  await pass(3);
  assert.deepEqual([await logs.locator("pre").innerText(), await part(logs, "notice").count()], ["Done", 0]);
});

test("a lone run with no id never shows the last one's logs", async (t) => {
  const { page, open, backend } = await site(t, browser());
  await open('<activity-details logs-url="/api/bash/bash_events/search"></activity-details>');
  const give = (bash_command_id) =>
    setProperties(page.locator("activity-details"), { run: { status: "FAILED", bash_command_id } });
  await give("a");
  await button(page, "Show logs").click();
  await page.getByText("Boom").waitFor();
  backend.output = [{ stdout: "The second run", exit_code: 0 }];
  await give("b");
  assert.equal(await page.getByText("Boom").count(), 0);
  await page.getByText("The second run").waitFor();
});
