// The README's first command. It proves most in a new clone with an empty cargo home, which is how CI runs it.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { test } from "node:test";
import { eventually } from "../support/browser.js";
import { fixture } from "../support/runs.js";
import { serve } from "../support/server.js";
import { checkedPage, part, row, sharedBrowser } from "../support/site.js";

const browser = sharedBrowser();

async function freeOrigin() {
  const { origin, close } = await serve(() => {});
  close();
  return new URL(origin);
}

test("make run serves the gallery, and a pasted reply of the real service gets its badges", async (t) => {
  const [{ origin, port }, start] = [await freeOrigin(), Date.now()];
  const make = spawn("make", ["run", `PORT=${port}`], { detached: true, stdio: ["ignore", "ignore", "inherit"] });
  t.after(() => make.exitCode ?? process.kill(-make.pid));
  await eventually(async () => make.exitCode ?? assert.ok((await fetch(origin)).ok), 1800);
  assert.equal(make.exitCode, null);
  t.diagnostic(`Served after ${Math.round((Date.now() - start) / 1000)} s`);

  const page = await checkedPage(t, browser(), { viewport: { width: 1280, height: 3600 } });
  await page.goto(`${origin}/?state=paste`);
  await page.getByLabel("Run JSON").fill(fixture("service/runs-1.26.0"));
  for (const [id, { badge, scenario }] of Object.entries(JSON.parse(fixture("service/expected-1.26.0"))))
    assert.equal(await part(row(page, { id }), "badge").getAttribute("data-badge"), badge, scenario);
});

test("a failed build stops make run with its error", async () => {
  const env = { ...process.env, RUSTFLAGS: "--no-such-flag" };
  const { port } = await freeOrigin();
  const { status, stderr } = spawnSync("make", ["run", `PORT=${port}`], { env, encoding: "utf8", timeout: 120_000 });
  assert.equal(status, 2);
  assert.match(stderr, /no-such-flag/);
});
