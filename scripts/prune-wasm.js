// Blanks the code and data that only a panic's message would use. Stable Rust has no way to leave them out.

import { readFileSync, writeFileSync } from "node:fs";
import { readLinked, withoutLinking } from "./read-wasm.js";

/** @typedef {import("./read-wasm.js").Item} Item */

/** A panic traps anyway, and nothing prints its message. These names are mangled. */
const PANIC =
  /^_RI?Nv(Nt)+Cs[^_]+_4core(9panicking|6option13\w+_failed|6result13\w+_failed|3str\d+slice_error_fail|5slice5index16slice_index_fail)/;
/** Formatters that can write nothing: for panics, and for serde's errors of type and of I/O, which are never shown. */
const UNREAD = /5Debug3fmt|(14JsonUnexpected|3std2io5error.*5Error).*7Display3fmt/;
/** Classes that come with Leptos, and that nothing here uses. */
const UNUSED_EXPORT = /^(__wbg_)?intounderlying/;

const [TRAP, END] = [0x00, 0x0b];
/** No locals, `i32.const 0`, `return`. */
const RETURN_OK = [0x00, 0x41, 0x00, 0x0f];

/** @param {string} from @param {string} to */
export function prune(from, to) {
  const file = readFileSync(from);
  const { functions, segments, usedBy } = readLinked(file);
  /** @param {Item} item */
  const isPath = ({ isData, bytes }) => isData && bytes.toString("latin1").endsWith(".rs\0");
  /** Where a panic happened is a path, its length, a line and a column. @param {Item} item */
  const isForPanics = (item) =>
    item.isData
      ? item.bytes.length === 16 && usedBy(item).some(isPath)
      : PANIC.test(item.name) || UNREAD.test(item.name);

  // By the byte, since texts that end alike share their bytes.
  const isKept = new Uint8Array(file.length);
  const reached = new Set(functions.filter(({ isExported, name }) => isExported && !UNUSED_EXPORT.test(name)));
  for (const item of reached) {
    if (isForPanics(item)) continue;
    isKept.fill(1, item.bytes.byteOffset, item.bytes.byteOffset + item.bytes.length);
    for (const used of usedBy(item)) reached.add(used);
  }

  for (const { name, bytes } of functions.filter(({ bytes }) => !isKept[bytes.byteOffset])) {
    bytes.fill(TRAP).fill(END, bytes.length - 1);
    if (UNREAD.test(name)) bytes.set(RETURN_OK.slice(0, bytes.length - 1));
  }
  for (const segment of segments) segment.set(segment.map((byte, at) => (isKept[segment.byteOffset + at] ? byte : 0)));
  writeFileSync(to, withoutLinking(file));
}
