// Projects that use this one from outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fixture } from "../support/runs.js";
import { part, row } from "../support/site.js";

/** A temporary folder with `files` in it. */
export function project(files) {
  const root = mkdtempSync(join(tmpdir(), "activity-log-"));
  after(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  const run = (program, ...args) =>
    execFileSync(program, args, { cwd: root, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  return { root, run };
}

export async function assertShowsRecordedRuns(page) {
  const [first, , , hubspot] = JSON.parse(fixture("service/runs-1.26.0")).runs;
  assert.equal(await row(page, first).getAttribute("aria-setsize"), "45");
  const badge = part(row(page, hubspot), "badge");
  assert.deepEqual(
    [await badge.innerText(), await badge.evaluate((it) => getComputedStyle(it).borderRadius)],
    ["Blocked", "12px"],
  );
  await part(row(page, hubspot), "details-toggle").click();
  assert.match(await part(page, "layer-system").innerText(), /HUBSPOT_API_KEY is not set/);
}
