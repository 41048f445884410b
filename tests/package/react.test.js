// INSTALL_FROM=git installs from this repository's HEAD, which builds it, in place of the packed tarball.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Backend } from "../support/backend.js";
import { fixture } from "../support/runs.js";
import { file, serve } from "../support/server.js";
import { button, checkedPage, part, sharedBrowser } from "../support/site.js";
import { assertShowsRecordedRuns, project } from "./support.js";

const browser = sharedBrowser();
const backend = new Backend();
const { record } = backend.add(JSON.parse(fixture("service/runs-1.26.0")).runs);
const { root, run } = project({
  "package.json": '{ "type": "module", "private": true }',
  "index.html": '<!doctype html><html lang="en"><div id="root"></div><script type="module" src="/main.tsx"></script>',
  "ActivityLogSection.tsx": readFileSync("examples/react/ActivityLogSection.tsx"),
  "tsconfig.json":
    '{ "compilerOptions": { "strict": true, "noEmit": true, "jsx": "react-jsx", "module": "preserve" } }',
  "main.tsx": `
    import { StrictMode } from "react";
    import { createRoot } from "react-dom/client";
    import { BrowserRouter } from "react-router";
    import { ActivityLogSection } from "./ActivityLogSection";

    createRoot(document.querySelector("#root")!).render(
      <StrictMode><BrowserRouter>
        <ActivityLogSection automation={{ id: "${record.id}" }} orgId="org" language={location.hash.slice(1) || "en"}
          backend={{ kind: "cloud", host: "", apiKey: "key" }} onDebug={(_, cause) => { document.title = cause; }} />
      </BrowserRouter></StrictMode>,
    );`,
});
const pack = () => `./${JSON.parse(run("npm", "pack", "--json", "--ignore-scripts", process.cwd()))[0].filename}`;
const source = process.env.INSTALL_FROM === "git" ? `git+${pathToFileURL(process.cwd())}` : pack();
run(
  "npm",
  "install",
  source,
  "vite@8",
  "react@19",
  "react-dom@19",
  "react-router@7",
  "@types/react@19",
  "@types/react-dom@19",
);
const vite = await import(pathToFileURL(createRequire(join(root, "main.tsx")).resolve("vite")));

async function exercise(t, origin) {
  const page = await checkedPage(t, browser());
  await page.route("**/api/**", async (route) => {
    const { authorization, "x-org-id": org } = route.request().headers();
    assert.deepEqual([authorization, org], ["Bearer key", "org"]);
    await route.fulfill({ body: (await backend.answer(new URL(route.request().url()), { method: "GET" })).body });
  });
  await page.goto(origin);
  await assertShowsRecordedRuns(page);
  await button(page, "Debug").click();
  assert.match(await page.title(), /^Could not read HubSpot contacts/);
  await page.getByRole("searchbox").pressSequentially("hubspot contacts");
  await page.waitForURL(/query=hubspot\+contacts.*run=/);

  await page.goto(`${origin}/?filter=blocked#de`);
  assert.equal(await part(page, "badge").first().innerText(), "Blockiert");
  await page.evaluate(() => Object.assign(window, { notReloaded: true }));
  await part(page, "conversation").first().click();
  await page.waitForURL("**/conversations/*");
  assert.equal(await page.evaluate(() => window.notReloaded), true);
}

test("the React example works under Vite's dev server, with no configuration", async (t) => {
  const server = await (
    await vite.createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } })
  ).listen();
  t.after(() => server.close());
  await exercise(t, `http://127.0.0.1:${server.httpServer.address().port}`);
});

test("the React example works in Vite's build, with no configuration", async (t) => {
  run("npx", "vite", "build", "--mode=production");
  // Nor does the server need to know the wasm media type.
  const server = await serve(({ pathname }) => {
    const found = file(join(root, "dist"), pathname);
    return pathname.endsWith(".wasm") ? { ...found, type: "text/plain" } : found;
  });
  t.after(server.close);
  await exercise(t, server.origin);
});

test("the published types check the example", () => {
  assert.equal(run(join(process.cwd(), "node_modules/.bin/tsc")), "");
});

test("importing it on a server is harmless, and describeRun works there", () => {
  const script = `
    await import("agent-activity-log/dist/activity-log.js");
    const { describeRun } = await import("agent-activity-log");
    console.log(JSON.stringify([await describeRun({ status: "FAILED", error_detail: "Boom" }), await describeRun("7").catch(String)]));`;
  const [verdict, error] = JSON.parse(run("node", "--input-type=module", "-e", script));
  assert.deepEqual(verdict, { badge: "failed", line: "Boom", cause: String(verdict.cause) });
  assert.match(error, /holds no runs/);
});

test("the package has no dependency", () => {
  const { dependencies, peerDependencies } = JSON.parse(
    readFileSync(join(root, "node_modules/agent-activity-log/package.json"), "utf8"),
  );
  assert.deepEqual([dependencies, peerDependencies], [undefined, undefined]);
});
