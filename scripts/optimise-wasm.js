// Runs wasm-opt, for the smallest download.

import { output } from "./shell.js";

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

/**
 * @param {string} path @param {boolean} keepsNames
 * @returns {Record<string, string>} The short name that each import and export now has, for the bindings' minifier.
 */
export function optimise(path, keepsNames) {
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
