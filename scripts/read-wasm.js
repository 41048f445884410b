// Reads a wasm file that was linked with `--emit-relocs`: its functions and data, and what each refers to.
// The format is at https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md

import assert from "node:assert";

/** @typedef {{ name: string, bytes: Buffer, isData: boolean, isExported: boolean }} Item */

const [IMPORTS, EXPORTS, CODE, DATA] = [2, 7, 10, 11];
const [FUNCTION_NAMES, SYMBOL_TABLE] = [1, 8];
const [FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL] = [0, 1, 3];
const [IS_IMPORTED, HAS_OWN_NAME] = [0x10, 0x40];
const [TYPE_REFERENCE, REFERENCES_WITH_AN_OFFSET] = [6, [3, 4, 5]];

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  number() {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes.readUInt8(this.at++);
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }

  block() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** @template T @param {(reader: Reader) => T} read */
  list(read) {
    return Array.from({ length: this.number() }, () => read(this));
  }

  /** Gives a function that finds each of the remaining sections by its id or, for a custom one, its name. */
  sections() {
    /** @type {Map<number | string, Reader>} */
    const all = new Map();
    while (this.at < this.bytes.length) {
      const [id, section] = [this.number(), new Reader(this.block())];
      all.set(id || String(section.block()), section);
    }
    return (/** @type {number | string} */ id) => all.get(id) ?? assert.fail(`The wasm has no section ${id}.`);
  }
}

/** The items and their bytes are views of `file`, so writing to one changes it. @param {Buffer} file */
export function readLinked(file) {
  const section = new Reader(file, 8).sections();
  const firstOwn = section(IMPORTS).number();
  const exported = section(EXPORTS).list((it) => ({ name: String(it.block()), kind: it.number(), index: it.number() }));
  const names = new Map(
    section("name")
      .sections()(FUNCTION_NAMES)
      .list((it) => [it.number(), String(it.block())]),
  );
  /** @type {Item[]} */
  const functions = section(CODE)
    .list((it) => it.block())
    .map((bytes, own) => {
      const isExported = exported.some(({ kind, index }) => kind === FUNCTION_SYMBOL && index === firstOwn + own);
      return { name: names.get(firstOwn + own) ?? "", bytes, isData: false, isExported };
    });
  const segments = section(DATA).list((it) => {
    // Its flags, and the three numbers of `i32.const address end`.
    for (let skipped = 0; skipped < 4; skipped += 1) it.number();
    return it.block();
  });

  const linking = section("linking");
  linking.number();
  const symbols = linking
    .sections()(SYMBOL_TABLE)
    .list((it) => {
      const [kind, flags] = [it.number(), it.number()];
      if (kind !== DATA_SYMBOL) {
        const index = it.number();
        if (kind !== SECTION_SYMBOL && (!(flags & IS_IMPORTED) || flags & HAS_OWN_NAME)) it.block();
        return kind === FUNCTION_SYMBOL ? functions[index - firstOwn] : undefined;
      }
      const name = String(it.block());
      if (flags & IS_IMPORTED) return undefined;
      const [segment, start, length] = [it.number(), it.number(), it.number()];
      const bytes = segments[segment]?.subarray(start, start + length);
      return bytes && { name, bytes, isData: true, isExported: false };
    });

  /** What each place in the file refers to. @type {(Item | undefined)[]} */
  const targets = new Array(file.length);
  for (const [name, id] of Object.entries({ "reloc.CODE": CODE, "reloc.DATA": DATA })) {
    section(name).number();
    section(name).list((it) => {
      const [type, place, symbol] = [it.number(), it.number(), it.number()];
      if (REFERENCES_WITH_AN_OFFSET.includes(type)) it.number();
      if (type !== TYPE_REFERENCE) targets[section(id).bytes.byteOffset + place] = symbols[symbol];
    });
  }
  /** @param {Item} item */
  const usedBy = ({ bytes }) => targets.slice(bytes.byteOffset, bytes.byteOffset + bytes.length).filter((it) => !!it);
  return { functions, segments, usedBy };
}

/** The file without the sections that were only for {@link readLinked}. No later tool drops them. @param {Buffer} file */
export function withoutLinking(file) {
  const [reader, kept] = [new Reader(file, 8), [file.subarray(0, 8)]];
  while (reader.at < file.length) {
    const [start, id, section] = [reader.at, reader.number(), new Reader(reader.block())];
    if (id || !/^(linking|reloc\..*)$/.test(String(section.block()))) kept.push(file.subarray(start, reader.at));
  }
  return Buffer.concat(kept);
}
