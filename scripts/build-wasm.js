// Compiles the elements' wasm and its bindings. Usage: node scripts/build-wasm.js split|whole
// KEEP_NAMES=1 keeps the names of functions, for a profiler.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { output, run } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
const isSplit = process.argv[2] === "split";
const out = `target/bundle/${process.argv[2]}`;

/**
 * A standard library built for size, in which a panic is a bare trap, takes 25 kB off the download.
 * The options for that are not stable, so a compiler that lacks them still builds, only larger.
 */
function smallLibraryOptions() {
  const flags = ["-Zunstable-options", "-Cpanic=immediate-abort", "-Zlocation-detail=none", "-Zfmt-debug=none"];
  process.env.RUSTC_BOOTSTRAP = "1";
  const sysroot = output("rustc", ...flags, "--print=sysroot");
  if (sysroot && existsSync(`${sysroot}/lib/rustlib/src/rust/library`)) {
    return [
      "-Zbuild-std=std,panic_abort",
      "-Zbuild-std-features=optimize_for_size",
      `--config=target.${TARGET}.rustflags=${JSON.stringify(flags)}`,
    ];
  }
  console.warn("This Rust cannot rebuild its standard library for size, so the wasm will be larger.");
  return [];
}

function compile() {
  const features = isSplit ? ["--features=split", "--", "-Clink-arg=--emit-relocs"] : ["--features=element"];
  run(
    "cargo",
    "rustc",
    "--locked",
    "--release",
    "--lib",
    "--crate-type=cdylib",
    `--target=${TARGET}`,
    ...smallLibraryOptions(),
    ...features,
  );
  const { target_directory } = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "");
  return `${target_directory}/${TARGET}/release/agent_activity_log.wasm`;
}

/** Returns what wasm-opt prints. @param {string} file @param {string[]} passes */
function optimise(file, ...passes) {
  const extensions = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];
  const strip = [process.env.KEEP_NAMES ? "-g" : "--strip-debug", "--strip-producers", "--strip-target-features"];
  // Sorted by name, alike functions lie together and compress better.
  const shrink = ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "--reorder-functions-by-name"];
  const printed = output("wasm-opt", ...extensions, ...passes, ...shrink, ...strip, file, "-o", file);
  if (printed === undefined) throw new Error(`wasm-opt failed on ${file}`);
  return printed;
}

/** @param {string} file @param {Record<string, string>} edits Each text that a tool writes, and what we need instead. */
function patch(file, edits) {
  let text = readFileSync(file, "utf8");
  for (const [from, to] of Object.entries(edits)) {
    if (!text.includes(from)) throw new Error(`${file} no longer has: ${from}`);
    text = text.replace(from, () => to);
  }
  writeFileSync(file, text);
}

/** The imports' names end in hashes, which do not compress. @param {string} file @param {Map<string, string>} names */
function renameImports(file, names) {
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(/\b__w\w+/g, (name) => names.get(name) ?? name),
  );
}

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
const compiled = compile();
if (isSplit) run("wasm-split-cli", "--out-name=log", compiled, out);
const bindgen = ["--target=web", "--no-typescript", "--omit-default-module-path", "--out-name=log", `--out-dir=${out}`];
run("wasm-bindgen", ...bindgen, ...(isSplit ? ["--keep-lld-exports", `${out}/log.wasm`] : [compiled]));

// Leptos's server functions export stream classes that nothing here uses.
const printed = optimise(
  `${out}/log_bg.wasm`,
  "--remove-exports=*intounderlying*",
  "--minify-imports-and-exports-and-modules",
);
/** @type {{ imports: [string, string, string][], exports: [string, string][] }} */
const short = JSON.parse(printed);
const names = new Map(short.imports.map(([, name, shortName]) => [name, shortName]));
const restored = short.exports.map(([name, shortName]) => `"${name}": instance.exports.${shortName}`);
renameImports(`${out}/log.js`, names);
patch(`${out}/log.js`, {
  '"./log_bg.js": import0,': isSplit ? "a: { ...import0, ...import1 }," : "a: import0,",
  "function __wbg_finalize_init(": 'import { guarded } from "../../../js/traps.js";\nfunction __wbg_finalize_init(',
  "wasm = instance.exports;": `wasm = guarded({ ${restored} });`,
});
if (isSplit) {
  optimise(`${out}/split_extras.wasm`);
  renameImports(`${out}/__wasm_split.js`, names);
  // Streaming fails on servers that do not know the wasm media type.
  patch(`${out}/__wasm_split.js`, {
    "WebAssembly.instantiateStreaming(src, imports)":
      "WebAssembly.instantiate(await (await src).arrayBuffer(), imports)",
  });
}
