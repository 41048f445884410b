// Makes the compiled wasm smaller, without changing what it does.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { output } from "./shell.js";

// What binaryen's own types leave out.
/** @typedef {binaryen.Module & { getDataSegmentInfo(segment: number): { offset: number, data: ArrayBuffer } }} Module */
/** @type {{ setBody(func: number, body: number): void }} */
const { setBody } = Reflect.get(binaryen, "Function");

/** Functions that can be a bare trap. The linker keeps them, and all that they call. */
const NEEDLESS = [
  // A panic traps anyway, and nothing prints its message.
  /^core::(panicking::|(option|result)::(unwrap|expect)_failed$|str::slice_error_fail|slice::index::slice_index_fail)/,
  // It comes with Leptos, and exports classes that nothing here uses.
  /wasm_streams/,
];

/** Formatters that can write nothing: for panics, and for serde's errors of type and of I/O, which are never shown. */
const UNREAD = /^<.*( as core::fmt::Debug|(JsonUnexpected|io::error::Error) as core::fmt::Display)>::fmt[.\d]*$/;

const PASSES = [
  // Near-copies cost little once compressed, and these passes would make them differ.
  ...["merge-similar-functions", "local-cse", "code-folding", "memory-packing"].map((pass) => `--skip-pass=${pass}`),
  "--one-caller-inline-max-function-size=10",
  // The first kilobyte of memory is the far end of the stack.
  "--low-memory-unused",
  "--remove-exports=*intounderlying*",
  ...["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "-Oz"],
  // Sorted by name, alike functions lie together and compress better.
  ...["--reorder-functions-by-name", "--strip-producers", "--minify-imports-and-exports-and-modules"],
];

/** Unescaped, and without the hash that follows each crate's name. @param {string} name */
const plainName = (name) => decodeURIComponent(name.replaceAll("\\", "%")).replace(/\[\w+\]/g, "");

/** @param {binaryen.Module} module */
function dropNeedless(module) {
  for (let index = 0; index < module.getNumFunctions(); index += 1) {
    const func = module.getFunctionByIndex(index);
    const name = plainName(binaryen.getFunctionInfo(func).name);
    if (NEEDLESS.some((pattern) => pattern.test(name))) setBody(func, module.unreachable());
    else if (UNREAD.test(name)) setBody(func, module.i32.const(0));
  }
}

/**
 * Only a panic's message reads where it happened: a path on the build machine, its length, a line and a column.
 * @param {Buffer} data @param {number} address Where the data lies in memory.
 */
function blankLocations(data, address) {
  const original = Buffer.from(data);
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const start = original.readUInt32LE(at) - address;
    const end = start + original.readUInt32LE(at + 4);
    if (start < 0 || end >= data.length || !/^[\w/\\:. -]+\.rs\0$/.test(original.toString("latin1", start, end + 1)))
      continue;
    data.fill(0, start, end).fill(0, at, at + 16);
  }
}

/**
 * @param {string} path @param {boolean} keepsNames
 * @returns {Record<string, string>} The short name that each import and export now has, for the bindings' minifier.
 */
export function shrink(path, keepsNames) {
  const module = /** @type {Module} */ (binaryen.readBinary(readFileSync(path)));
  binaryen.setDebugInfo(true);
  dropNeedless(module);
  const bytes = Buffer.from(module.emitBinary());
  const { offset, data } = module.getDataSegmentInfo(module.getDataSegment(".rodata"));
  const at = bytes.indexOf(Buffer.from(data));
  blankLocations(bytes.subarray(at, at + data.byteLength), offset);
  writeFileSync(path, bytes);
  /** @type {{ imports: [string, string, string][], exports: [string, string][] }} */
  const { imports, exports } = JSON.parse(
    output("wasm-opt", ...PASSES, keepsNames ? "-g" : "--strip-debug", path, "-o", path) ?? "",
  );
  return Object.fromEntries([
    ...imports.flatMap(([module, name, short]) => [
      [module, "a"],
      [name, short],
    ]),
    ...exports,
  ]);
}
