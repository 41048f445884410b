// Compiles the elements' wasm and its bindings. Usage: node scripts/build-wasm.js split|whole

import { existsSync, mkdirSync, rmSync } from "node:fs";
import { output, run } from "./shell.js";

const isSplit = process.argv[2] === "split";
const out = `target/bundle/${process.argv[2]}`;
const targetDirectory = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "").target_directory;
let wasm = `${targetDirectory}/wasm32-unknown-unknown/release/agent_activity_log.wasm`;

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
const features = isSplit ? ["--features=split", "--", "-Clink-arg=--emit-relocs"] : ["--features=element"];
run("cargo", "rustc", "--locked", "--release", "--lib", "--crate-type=cdylib", "--target=wasm32-unknown-unknown", ...features);
if (isSplit) {
  run("wasm-split-cli", "--out-name=log", wasm, out);
  wasm = `${out}/log.wasm`;
}
const bindgen = ["--target=web", "--no-typescript", "--omit-default-module-path", "--out-name=log", `--out-dir=${out}`];
run("wasm-bindgen", ...bindgen, ...(isSplit ? ["--keep-lld-exports"] : []), wasm);

const extensions = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];
for (const file of [`${out}/log_bg.wasm`, `${out}/split_extras.wasm`].filter(existsSync)) {
  // Sorted by name, alike functions lie together and compress better.
  run("wasm-opt", "-Oz", ...extensions, "--reorder-functions-by-name", "--strip-debug", "--strip-producers", file, "-o", file);
}
