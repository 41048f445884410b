// Writes the package's files to `dist/`, from the wasm that `build-wasm.js` made.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const [SPLIT, WHOLE] = [resolve("target/bundle/split"), resolve("target/bundle/whole")];

/** The two files of one build must meet, so a cache must never serve one from another. @param {string} file @param {string} name */
function publishWasm(file, name) {
  const hashed = `${name}.${createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 8)}.wasm`;
  copyFileSync(file, `dist/${hashed}`);
  return `./${hashed}`;
}

const LANGUAGES = readdirSync("locales").map((file) => file.replace(".json", ""));
// Each import is spelt out, so that a host's bundler finds them all.
const LOADERS = LANGUAGES.map((language) => `"${language}": () => import("./locales/${language}.js")`);
const LOCALES_MODULE = `export default async (language) => (await ({${LOADERS}})[language]()).default;`;

/** Supplies the modules of `js/build.d.ts`. @param {string} folder @param {string} wasmModule @returns {import("esbuild").Plugin} */
const supply = (folder, wasmModule) => ({
  name: "supply",
  setup(bundler) {
    bundler.onResolve({ filter: /^build:bindings$/ }, () => ({ path: `${folder}/log.js` }));
    bundler.onResolve({ filter: /^build:/ }, ({ path }) => ({ path, namespace: "build" }));
    bundler.onLoad({ filter: /wasm/, namespace: "build" }, () => ({ contents: wasmModule, resolveDir: folder }));
    bundler.onLoad({ filter: /locales/, namespace: "build" }, () => ({ contents: LOCALES_MODULE, resolveDir: "dist" }));
    bundler.onLoad({ filter: /__wasm_split\.js$/ }, ({ path }) => {
      const extras = publishWasm(`${folder}/split_extras.wasm`, "activity-log.extras");
      return { contents: readFileSync(path, "utf8").replace("./split_extras.wasm", extras) };
    });
  },
});

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  outdir: "dist",
  loader: { ".wasm": "binary" },
};

mkdirSync("dist", { recursive: true });
for (const stale of readdirSync("dist").filter((name) => name !== "gallery"))
  rmSync(`dist/${stale}`, { recursive: true });

mkdirSync("dist/locales");
for (const language of LANGUAGES) {
  const json = JSON.stringify(JSON.parse(readFileSync(`locales/${language}.json`, "utf8")));
  writeFileSync(`dist/locales/${language}.js`, `export default ${JSON.stringify(json)};\n`);
}

const main = publishWasm(`${SPLIT}/log_bg.wasm`, "activity-log");
await build({
  ...common,
  entryPoints: { "activity-log": "js/index.js" },
  external: ["./locales/*"],
  plugins: [
    supply(SPLIT, `export default () => fetch(new URL("${main}", import.meta.url)); export const isInline = false;`),
  ],
});
await build({
  ...common,
  entryPoints: { "activity-log.inline": "js/index.js", "canvas-app/extension": "canvas-app/extension.js" },
  plugins: [
    supply(WHOLE, `export default async () => (await import("./log_bg.wasm")).default; export const isInline = true;`),
  ],
});
for (const name of ["types.d.ts", "react.d.ts"]) copyFileSync(`js/${name}`, `dist/${name}`);
copyFileSync("canvas-app/canvas-extension.json", "dist/canvas-app/canvas-extension.json");
