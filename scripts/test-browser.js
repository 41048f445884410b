// Runs the wasm-bindgen tests in the browser whose driver CHROMEDRIVER or GECKODRIVER names.

import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { run } from "./shell.js";

const chromium = {
  binary: process.env.CHROMIUM,
  args: [
    "--window-size=1100,900",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    // Chromium does not start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ],
};
const firefox = { args: ["--width=1100", "--height=900"], prefs: { "network.dns.disabled": true } };

mkdirSync("target", { recursive: true });
const capabilities = resolve("target/webdriver.json");
writeFileSync(capabilities, JSON.stringify({ "goog:chromeOptions": chromium, "moz:firefoxOptions": firefox }));
Object.assign(process.env, { WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities, WASM_BINDGEN_TEST_TIMEOUT: "300" });
run("cargo", "test", "--locked", "--target=wasm32-unknown-unknown", "--features=gallery", ...process.argv.slice(2));
