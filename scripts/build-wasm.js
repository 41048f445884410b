// Compiles the elements' wasm and its bindings into `target/bundle/`.
// KEEP_NAMES=1 keeps the names of functions, for a profiler.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { output, run } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const OUT = "target/bundle";

rmSync(OUT, { recursive: true, force: true });
run(
  "cargo",
  "rustc",
  "--locked",
  "--release",
  "--lib",
  "--crate-type=cdylib",
  `--target=${TARGET}`,
  "--features=element",
);
const { target_directory } = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "");
const compiled = `${target_directory}/${TARGET}/release/agent_activity_log.wasm`;
const bindings = ["--target=web", "--no-typescript", "--omit-default-module-path", "--out-name=log"];
run("wasm-bindgen", ...bindings, `--out-dir=${OUT}`, compiled);

console.log("Optimising the wasm…");
const names = process.env.KEEP_NAMES ? "-g" : "--strip-debug";
const passes = [
  // Near-copies cost little once compressed, and these passes would make them differ.
  ...["merge-similar-functions", "local-cse", "code-folding"].map((pass) => `--skip-pass=${pass}`),
  "--one-caller-inline-max-function-size=10",
  // The memory starts empty, and its first kilobyte is the far end of the stack.
  ...["--zero-filled-memory", "--low-memory-unused"],
  // wasm-streams comes with Leptos, and exports classes that nothing here uses.
  "--remove-exports=*intounderlying*",
  ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz"],
  // Sorted by name, alike functions lie together and compress better.
  ...["--reorder-functions-by-name", "--strip-producers", names],
];
run("wasm-opt", ...passes, `${OUT}/log_bg.wasm`, "-o", `${OUT}/log_bg.wasm`);

// wasm-bindgen has no hook around calls into the wasm, so the guard against traps goes into its output.
const EXPORTS = "wasm = instance.exports;";
const glue = readFileSync(`${OUT}/log.js`, "utf8");
if (!glue.includes(EXPORTS)) throw new Error(`The bindings no longer have: ${EXPORTS}`);
const guarded = glue.replace(EXPORTS, "wasm = guarded(instance.exports);");
writeFileSync(`${OUT}/log.js`, `import { guarded } from "../../js/traps.js";\n${guarded}`);
