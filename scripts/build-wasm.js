// Compiles the elements' wasm and its bindings into `target/bundle/`.
// KEEP_NAMES=1 keeps the names of functions, for a profiler.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { optimise } from "./optimise-wasm.js";
import { prune } from "./prune-wasm.js";
import { output, run } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const OUT = "target/bundle";

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
run(
  "cargo",
  "rustc",
  "--locked",
  "--release",
  "--lib",
  "--crate-type=cdylib",
  `--target=${TARGET}`,
  "--features=element",
  "--",
  "-Clink-arg=--emit-relocs",
  // The browser optimises the code again, and these passes only lengthen it.
  ...["-disable-lsr", "-disable-machine-cse", "-enable-pre=false", "-enable-load-pre=false"].map(
    (it) => `-Cllvm-args=${it}`,
  ),
);
const { target_directory } = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "");
const compiled = `${target_directory}/${TARGET}/release/agent_activity_log.wasm`;
const bindings = ["--target=web", "--no-typescript", "--omit-default-module-path", "--out-name=log"];
prune(compiled, `${OUT}/pruned.wasm`);
run("wasm-bindgen", ...bindings, `--out-dir=${OUT}`, `${OUT}/pruned.wasm`);

console.log("Optimising the wasm…");
writeFileSync(`${OUT}/names.json`, JSON.stringify(optimise(`${OUT}/log_bg.wasm`, Boolean(process.env.KEEP_NAMES))));

// wasm-bindgen has no hook around calls into the wasm, so the guard against traps goes into its output.
const EXPORTS = "wasm = instance.exports;";
const glue = readFileSync(`${OUT}/log.js`, "utf8");
if (!glue.includes(EXPORTS)) throw new Error(`The bindings no longer have: ${EXPORTS}`);
const guarded = glue.replace(EXPORTS, "wasm = guarded(instance.exports);");
writeFileSync(`${OUT}/log.js`, `import { guarded } from "../../js/traps.js";\n${guarded}`);
