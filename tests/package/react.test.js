// INSTALL_FROM=git installs from this repository's HEAD, which builds it, in place of the packed tarball.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Backend } from "../support/backend.js";
import { fixture } from "../support/runs.js";
import { file, html, serve } from "../support/server.js";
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
    import { createRoot, hydrateRoot } from "react-dom/client";
    import { BrowserRouter } from "react-router";
    import { App } from "./App";

    const root = document.querySelector("#root")!;
    const app = <BrowserRouter><App language={location.hash.slice(1) || "en"} /></BrowserRouter>;
    if (root.hasChildNodes()) hydrateRoot(root, app);
    else createRoot(root).render(app);`,
  "App.tsx": `
    import { StrictMode } from "react";
    import { ActivityLogSection } from "./ActivityLogSection";

    export const App = ({ language }: { language: string }) => (
      <StrictMode><main>
        <ActivityLogSection automation={{ id: "${record.id}" }} orgId="org" language={language}
          backend={{ kind: "cloud", host: "", apiKey: "key" }} onDebug={(_, cause) => { document.title = cause; }} />
      </main></StrictMode>
    );`,
  "server.tsx": `
    import { renderToString } from "react-dom/server";
    import { StaticRouter } from "react-router";
    import { App } from "./App";

    console.log(renderToString(<StaticRouter location="/"><App language="en" /></StaticRouter>));`,
});
const pack = () => `./${JSON.parse(run("npm", "pack", "--json", "--ignore-scripts", process.cwd()))[0].filename}`;
const source = process.env.INSTALL_FROM === "git" ? `git+${pathToFileURL(process.cwd())}` : pack();
run(
  "npm",
  "install",
  source,
  "vite@8",
  "webpack@5",
  "webpack-cli@6",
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
  // The dev server has changed this process's NODE_ENV.
  run("env", "NODE_ENV=production", "npx", "vite", "build", "--logLevel=error");
  assert.ok(readdirSync(join(root, "dist/assets")).some((name) => name.endsWith(".wasm")));
  // Nor does the server need to know the wasm media type.
  const server = await serve(({ pathname }) => {
    const found = file(join(root, "dist"), pathname);
    return pathname.endsWith(".wasm") ? { ...found, type: "text/plain" } : found;
  });
  t.after(server.close);
  await exercise(t, server.origin);
});

/** Serves a bundler's output, in a page whose root holds `markup`. */
async function exerciseBundle(t, folder, markup = "") {
  const page = `<!doctype html><html lang="en"><div id="root">${markup}</div><script type="module" src="/main.js"></script>`;
  const server = await serve(({ pathname }) => (pathname === "/" ? html(page) : file(join(root, folder), pathname)));
  t.after(server.close);
  await exercise(t, server.origin);
}

const esbuild = (...options) =>
  run(join(process.cwd(), "node_modules/.bin/esbuild"), "--bundle", "--log-level=error", ...options);

test("the React example works in esbuild's build, with no configuration", async (t) => {
  esbuild("main.tsx", "--outdir=esbuild");
  await exerciseBundle(t, "esbuild");
});

for (const mode of ["development", "production"]) {
  test(`the React example works in webpack's ${mode} build, with no configuration`, async (t) => {
    // Only to take out the types and JSX, which leaves every package to webpack.
    esbuild("main.tsx", "--packages=external", "--format=esm", "--outfile=src/index.js");
    run("npx", "webpack", `--mode=${mode}`, `--output-path=${mode}`, "--stats=errors-only");
    const hasOwnWasm = readdirSync(join(root, mode)).some((name) => name.endsWith(".wasm"));
    assert.equal(hasOwnWasm, mode === "production");
    await exerciseBundle(t, mode);
  });
}

test("the React example works when the page is rendered on a server and hydrated", async (t) => {
  esbuild("main.tsx", "--outdir=hydrated");
  esbuild("server.tsx", "--packages=external", "--format=esm", "--outfile=server.js");
  const markup = run("node", "server.js").trim();
  assert.match(markup, /^<main>/);
  await exerciseBundle(t, "hydrated", markup);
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
