// A page with the built package on it, under a strict content security policy.

import assert from "node:assert/strict";
import { after, before } from "node:test";
import { Backend } from "./backend.js";
import { launch, newPage } from "./browser.js";
import { file, html, serve } from "./server.js";

const POLICY = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

/** Gives a function that returns the one browser of a test file. */
export function sharedBrowser() {
  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser.close());
  return () => browser;
}

/** A page that fails its test on any uncaught error or refusal by the policy. */
export async function checkedPage(test, browser, options) {
  const page = await newPage(browser, options);
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && page.errors.push(message.text()));
  test.after(async () => {
    await page.context().close();
    assert.deepEqual(page.errors, []);
  });
  return page;
}

/** Serves `body` with a script tag for `script`, the package's files and a backend. Call `open` to load it. */
export async function site(test, browser, { script = "activity-log.js", policy = POLICY, headers, ...options } = {}) {
  const backend = new Backend();
  let markup = "";
  const server = await serve(async (url, request) => {
    const reply = await backend.answer(url, request);
    if (reply) return { headers: headers?.(), ...reply };
    return url.pathname === "/" ? html(markup, policy) : file("dist", url.pathname);
  });
  test.after(server.close);
  const page = await checkedPage(test, browser, options);
  const open = async (body) => {
    markup = `<!doctype html><html lang="en"><title>Test</title>${script ? `<script type="module" src="/${script}"></script>` : ""}${body}`;
    await page.goto(server.origin);
    // Such as a resize observer's loop, which is reported to the page but is not an exception.
    await page.evaluate(() =>
      addEventListener("error", ({ error, message }) => error ?? Promise.reject(new Error(message))),
    );
  };
  return { page, backend, open, log: page.locator("activity-log"), origin: server.origin };
}

export const part = (scope, name) => scope.locator(`[part=${name}]`);
export const row = (page, run) => page.locator(`[data-run-id="${run.id}"]`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });

/** Gathers the details of an event, and gives a function that returns them. */
export async function hear(page, name) {
  await page.evaluate((name) => {
    window[name] = [];
    addEventListener(name, ({ detail }) => window[name].push(detail));
  }, name);
  return () => page.evaluate((name) => window[name], name);
}

export const setProperties = (element, properties) =>
  element.evaluate((element, properties) => Object.assign(element, properties).updateComplete, properties);

export const exportText = (log, format) =>
  log.evaluate(async (log, format) => (await log.exportRuns(format)).text(), format);
