// A Chromium that can reach nothing but loopback.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

export function launch(args = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", ...args],
  });
}

/** A page in a fresh profile. Its uncaught errors gather in `page.errors`. */
export async function newPage(browser, options = {}) {
  const defaults = {
    viewport: { width: 1000, height: 800 },
    timezoneId: "UTC",
    locale: "en-US",
    serviceWorkers: "block",
  };
  const page = await (await browser.newContext({ ...defaults, ...options })).newPage();
  page.errors = [];
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.setDefaultTimeout(20_000);
  return page;
}

/** Waits until `check` stops throwing. */
export async function eventually(check, seconds = 20) {
  for (const deadline = Date.now() + seconds * 1000; ; await new Promise((resolve) => setTimeout(resolve, 25))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
