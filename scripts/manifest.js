// Writes `custom-elements.json`. The names come from the source, and their descriptions from `docs/reference.md`.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { INPUTS } from "../js/elements.js";

/** The text of every file under some paths. @param {string[]} paths */
const read = (...paths) =>
  paths
    .flatMap((path) => (path.includes(".") ? path : readdirSync(path).map((name) => `${path}/${name}`)))
    .filter((path) => path.includes("."))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");

/** @param {string} text @param {RegExp} pattern */
const namesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name ?? ""))].sort();

const reference = read("docs/reference.md");

/** A name, with the last cell of its row in the reference. @param {string} name */
function described(name) {
  const row = reference.split("\n").find((line) => line.split("|")[1]?.match(RegExp(`\`${name}[\`(]`)));
  if (!row) throw new Error(`docs/reference.md does not describe ${name}`);
  return { name, description: row.split("|").at(-2)?.trim() };
}

/** What each element draws with. @type {Record<string, string[]>} */
const SOURCES = {
  "activity-log": ["src/ui/log", "src/ui/run", "src/state"],
  "activity-row": ["src/ui/run"],
  "activity-details": ["details", "layers", "logs", "tools", "badge"].map((name) => `src/ui/run/${name}.rs`),
  "activity-badge": ["src/ui/run/badge.rs"],
};
const EVENTS = [...read("src/element/events.rs").matchAll(/(Event::\w+)\(_\) => "(.+)"/g)];

const declarations = Object.entries(INPUTS).map(([tagName, { attributes, properties }]) => {
  const source = read(...(SOURCES[tagName] ?? []), "src/ui/kit/notice.rs");
  /** @param {string} name */
  const fieldName = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const methods = tagName === "activity-log" ? ["exportRuns", "refresh"] : [];
  return {
    kind: "class",
    customElement: true,
    name: fieldName(`-${tagName}-element`),
    tagName,
    attributes: attributes.map((name) => ({ ...described(name), fieldName: fieldName(name) })),
    members: [
      ...[...attributes, ...properties, "updateComplete"].map((name) => ({
        kind: "field",
        ...described(name),
        name: fieldName(name),
      })),
      ...methods.map((name) => ({ kind: "method", ...described(name) })),
    ],
    events: EVENTS.filter(([, variant]) => source.includes(`${variant}(`)).map(([, , name]) => ({
      ...described(name ?? ""),
      type: { text: "CustomEvent" },
    })),
    cssParts: namesIn(source, /(?:\bpart=|#\[prop\(default = )"([a-z-]+)"/g).map((name) => ({ name })),
    cssProperties: namesIn(read("style"), /(--activity-[a-z-]+)/g).map((name) => ({ name })),
  };
});

const exports = declarations.map(({ name, tagName }) => ({
  kind: "custom-element-definition",
  name: tagName,
  declaration: { name },
}));
const modules = [{ kind: "javascript-module", path: "dist/activity-log.js", declarations, exports }];
writeFileSync(
  process.argv[2] ?? "custom-elements.json",
  `${JSON.stringify({ schemaVersion: "2.1.0", modules }, null, 2)}\n`,
);
