import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { fixture } from "../support/runs.js";
import { file, serve } from "../support/server.js";
import { checkedPage, sharedBrowser } from "../support/site.js";
import { assertShowsRecordedRuns, project } from "./support.js";

const browser = sharedBrowser();

test("a fresh Leptos app with the crate's HEAD as a git dependency shows the recorded runs, styled", async (t) => {
  const { root, run } = project({
    "Cargo.toml": `
      package = { name = "app", edition = "2024" }
      profile.dev.debug = false
      [dependencies]
      agent-activity-log = { git = "${pathToFileURL(process.cwd())}" }
      leptos = { version = "0.8", features = ["csr"] }`,
    // For the wasm-bindgen that is installed.
    "Cargo.lock": readFileSync("Cargo.lock"),
    "rust-toolchain.toml": readFileSync("rust-toolchain.toml"),
    "index.html": '<!doctype html><html lang="en"><head><link data-trunk rel="rust" /></head><body></body></html>',
    "src/main.rs": readFileSync("examples/leptos/src/main.rs"),
    "src/runs.json": fixture("service/runs-1.26.0"),
  });
  // Shared, so that the macros are not compiled again.
  process.env.CARGO_TARGET_DIR = resolve("target");
  run("cargo", "fetch");
  run("trunk", "build", "--offline");
  const server = await serve(({ pathname }) => file(join(root, "dist"), pathname));
  t.after(server.close);
  const page = await checkedPage(t, browser());
  await page.goto(server.origin);
  await assertShowsRecordedRuns(page);
});
