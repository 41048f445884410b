// Writes the package's files to `dist/`, from the wasm that `build-wasm.js` made.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const BUILT = resolve("target/bundle");

const LANGUAGES = readdirSync("locales").map((file) => file.replace(".json", ""));
// Each import is spelt out, so that a host's bundler finds them all.
const LOADERS = LANGUAGES.map((language) => `"${language}": () => import("./locales/${language}.js")`);
const LOCALES_MODULE = `export default async (language) => (await ({${LOADERS}})[language]()).default;`;

/** Supplies the modules of `js/build.d.ts`. @param {string} wasmModule @returns {import("esbuild").Plugin} */
const supply = (wasmModule) => ({
  name: "supply",
  setup(bundler) {
    bundler.onResolve({ filter: /^build:bindings$/ }, () => ({ path: `${BUILT}/log.js` }));
    bundler.onResolve({ filter: /^build:/ }, ({ path }) => ({ path, namespace: "build" }));
    bundler.onLoad({ filter: /wasm/, namespace: "build" }, () => ({ contents: wasmModule, resolveDir: BUILT }));
    bundler.onLoad({ filter: /locales/, namespace: "build" }, () => ({ contents: LOCALES_MODULE, resolveDir: "dist" }));
  },
});

/** @type {Record<string, string>} The short names that the wasm has for its imports and exports. */
const NAMES = JSON.parse(readFileSync(`${BUILT}/names.json`, "utf8"));

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  mangleProps: new RegExp(`^(${Object.keys(NAMES).join("|")})$`),
  mangleQuoted: true,
  mangleCache: NAMES,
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
  const json = JSON.stringify({ ...JSON.parse(readFileSync(`locales/${language}.json`, "utf8")), _note: undefined });
  writeFileSync(`dist/locales/${language}.js`, `export default ${JSON.stringify(json)};\n`);
}

// The wasm fits only its own bindings, so a cache must never serve it to another build's.
const hash = createHash("sha256")
  .update(readFileSync(`${BUILT}/log_bg.wasm`))
  .digest("hex");
const wasm = `./activity-log.${hash.slice(0, 8)}.wasm`;
copyFileSync(`${BUILT}/log_bg.wasm`, `dist/${wasm}`);
await build({
  ...common,
  entryPoints: { "activity-log": "js/index.js" },
  external: ["./locales/*"],
  plugins: [supply(`export default () => fetch(new URL("${wasm}", import.meta.url)); export const isInline = false;`)],
});
await build({
  ...common,
  entryPoints: { "activity-log.inline": "js/index.js", "canvas-app/extension": "canvas-app/extension.js" },
  plugins: [
    supply(`export default async () => (await import("./log_bg.wasm")).default; export const isInline = true;`),
  ],
});
for (const name of ["types.d.ts", "react.d.ts"]) copyFileSync(`js/${name}`, `dist/${name}`);
copyFileSync("canvas-app/canvas-extension.json", "dist/canvas-app/canvas-extension.json");
