// What `src/element` exports through wasm-bindgen.

import type { Verdict } from "./types.d.ts";

export interface Runtime {
  missingLanguage(tag: string): string | undefined;
  addLanguage(tag: string, json: string): void;
  describe(json: string, tag: string, statusMap: string): Verdict;
  mount(tagName: string, root: ShadowRoot): Mount;
}

export interface Mount {
  set(name: string, value: unknown): string | undefined;
  refresh(): void;
  resume(): void;
  relayout(): void;
  exportRuns(isCsv: boolean): Promise<Blob>;
  free(): void;
}
