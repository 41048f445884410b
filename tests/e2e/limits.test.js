import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch } from "../support/browser.js";
import { makeRun } from "../support/runs.js";
import { button, exportText, part, site } from "../support/site.js";

// A gigabyte of wasm memory, and a minute for each test.
const browser = await launch(["--js-flags=--wasm-max-mem-pages=16384"]);
after(() => browser.close());
const capped = (name, body) => test(name, { timeout: 60_000 }, body);

/** Sets `runs` to what `make(run)` gives in the page. */
async function logOf(t, make) {
  const context = await site(t, browser);
  await context.open("<activity-log></activity-log>");
  await context.log.evaluate(
    Function(`return (log, run) => Object.assign(log, { runs: (${make})(run) }).updateComplete`)(),
    makeRun(0),
  );
  return context;
}

capped("200,000 runs can be shown, searched and scrolled to the end", async (t) => {
  const { page } = await logOf(t, (run) =>
    Array.from({ length: 200_000 }, (_, n) => ({ ...run, id: `run-${n}!`, conversation_id: n })),
  );
  await page.evaluate(() => scrollTo(0, 1e8));
  await page.locator("[aria-posinset='200000']").waitFor();
  await page.getByRole("searchbox").fill("run-123456!");
  await page.getByText("1 match").waitFor();
});

capped("a 1 MB summary in a 20 MB run gives bounded previews, and all of it on request", async (t) => {
  const { page, log } = await logOf(t, (run) => {
    const fields = Object.fromEntries(Array.from({ length: 200_000 }, (_, n) => [`field ${n}`, "x".repeat(80)]));
    return {
      ...run,
      run_metadata: {
        finish_tool_response: { status: "success", outcome_summary: "- *a* b\n".repeat(125_000), ...fields },
      },
    };
  });
  for (const name of ["Show all", /^Details/, "Raw JSON"]) await button(page, name).click();
  await page.getByText("More fields: 199,900").waitFor();
  assert.ok((await log.locator("*").count()) < 20_000);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download all").first().click()]);
  assert.equal(Buffer.concat(await (await download.createReadStream()).toArray()).length, 1_000_000);
  await button(page, "Results").click();
  await page.getByText("Only the first 50 fields").waitFor();
  assert.match(await exportText(log, "csv"), /""field 199999""/);
});

for (const [name, make, message] of [
  ["too much text", () => `[${" ".repeat(400_000_000)}]`, /larger than the limit of 400 MB/],
  ["too long a list", () => `[${'{"id":1},'.repeat(2_000_000)}0]`, /more runs than the limit of 500000/],
]) {
  capped(`${name} is refused with the limit`, async (t) => {
    assert.match(await part((await logOf(t, make)).page, "notice").innerText(), message);
  });
}
