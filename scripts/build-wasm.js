// Compiles the elements' wasm and its bindings. Usage: node scripts/build-wasm.js split|whole
// KEEP_NAMES=1 keeps the names of functions, for a profiler.

import { existsSync, mkdirSync, rmSync } from "node:fs";
import { output, run } from "./shell.js";

const isSplit = process.argv[2] === "split";
const out = `target/bundle/${process.argv[2]}`;
const targetDirectory = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "").target_directory;
let wasm = `${targetDirectory}/wasm32-unknown-unknown/release/agent_activity_log.wasm`;

// A standard library built for size, in which a panic is a bare trap, takes 25 kB off the download. These options
// are not stable, so a compiler that lacks them still builds, only larger.
const SMALL = ["-Zunstable-options", "-Cpanic=immediate-abort", "-Zlocation-detail=none", "-Zfmt-debug=none"];
process.env.RUSTC_BOOTSTRAP = "1";
const hasSource = existsSync(`${output("rustc", "--print=sysroot")}/lib/rustlib/src/rust/library`);
const isSmall = hasSource && output("rustc", ...SMALL, "--print=sysroot") !== undefined;
if (!isSmall) console.warn("This Rust cannot rebuild its standard library for size, so the wasm will be larger.");
const small = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=", `--config=target.wasm32-unknown-unknown.rustflags=${JSON.stringify(SMALL)}`];

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
const features = isSplit ? ["--features=split", "--", "-Clink-arg=--emit-relocs"] : ["--features=element"];
run("cargo", "rustc", "--locked", "--release", "--lib", "--crate-type=cdylib", "--target=wasm32-unknown-unknown", ...(isSmall ? small : []), ...features);
if (isSplit) {
  run("wasm-split-cli", "--out-name=log", wasm, out);
  wasm = `${out}/log.wasm`;
}
const bindgen = ["--target=web", "--no-typescript", "--omit-default-module-path", "--out-name=log", `--out-dir=${out}`];
run("wasm-bindgen", ...bindgen, ...(isSplit ? ["--keep-lld-exports"] : []), wasm);

const extensions = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];
for (const file of [`${out}/log_bg.wasm`, `${out}/split_extras.wasm`].filter(existsSync)) {
  // Sorted by name, alike functions lie together and compress better.
  run("wasm-opt", "-Oz", ...extensions, "--reorder-functions-by-name", process.env.KEEP_NAMES ? "-g" : "--strip-debug", "--strip-producers", file, "-o", file);
}
