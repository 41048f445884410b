import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { makeRuns, usualMix } from "../support/runs.js";
import { part, setProperties, sharedBrowser, site } from "../support/site.js";

const browser = sharedBrowser();
const read = (path) => readFileSync(path, "utf8");

function examples(language) {
  const block = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms");
  const pages = ["README.md", "docs/embedding.md", "docs/reference.md"];
  const found = pages.flatMap((page) =>
    [...read(page).matchAll(block)].map(([, code], index) => [`${page}, ${language} ${index + 1}`, code]),
  );
  assert.ok(found.length > 0);
  return found.map(([name, code]) => [name, code.replaceAll("/dist/", "/")]);
}

for (const [name, code] of examples("html")) {
  test(`${name} shows a run`, async (t) => {
    const { page, open, backend } = await site(t, browser(), { script: null, policy: {} });
    backend.add(makeRuns(3), { id: "AUTOMATION_ID" });
    backend.intercept = (_, { headers }) =>
      headers["x-session-api-key"] === "YOUR_KEY" ? undefined : { status: 401, type: "text/plain" };
    await open(code);
    await part(page, "badge").first().waitFor();
    assert.equal(await part(page, "notice").count(), 0);
  });
}

for (const [name, code] of examples("js")) {
  test(`${name} holds`, async (t) => {
    const { open, log } = await site(t, browser());
    await open("<activity-log></activity-log>");
    await setProperties(log, { runs: makeRuns(9, usualMix) });
    const asserted = await log.evaluate(
      Function(
        `return async (log) => { const said = [], console = { assert: (it) => said.push(it) }; ${code}; return said; }`,
      )(),
    );
    assert.deepEqual(asserted, [true]);
  });
}

test("the Rust example is the one that is built as an app", () => {
  assert.deepEqual(
    examples("rust").map(([, code]) => code),
    [read("examples/leptos/src/main.rs")],
  );
});

test("the manifest is the one that the source gives", () => {
  execFileSync("node", ["scripts/manifest.js", "target/custom-elements.json"]);
  assert.equal(read("custom-elements.json"), read("target/custom-elements.json"), "make format writes it");
});

test("the manifest and the reference list what the elements have", async (t) => {
  const { page, open } = await site(t, browser());
  await open("");
  const reference = read("docs/reference.md");
  for (const { tagName, attributes, members, events, cssParts } of JSON.parse(read("custom-elements.json")).modules[0]
    .declarations) {
    const names = (items) => items.map(({ name }) => name).sort();
    const actual = await page.evaluate(
      ([tag, members]) => {
        const { observedAttributes, prototype } = customElements.get(tag);
        return [observedAttributes.toSorted(), members.filter((name) => name in prototype)];
      },
      [tagName, names(members)],
    );
    assert.deepEqual(actual, [names(attributes), names(members)]);
    for (const name of names([...attributes, ...events, ...cssParts]))
      assert.match(reference, RegExp(`\`${name}[\`(]`));
  }
  const styles = readdirSync("style")
    .map((name) => read(`style/${name}`))
    .join();
  for (const [, name] of styles.matchAll(/--activity-([a-z-]+)/g)) assert.ok(reference.includes(`\`${name}\``), name);
});
