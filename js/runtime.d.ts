// What `src/element` exports through wasm-bindgen.

import type { Verdict } from "./types.d.ts";

export interface Runtime {
  missingLanguage(tag: string): string | undefined;
  addLanguage(tag: string, json: string): void;
  describe(json: string, tag: string, statusMap: string): Verdict;
  mount(root: ShadowRoot): Mount;
}

export interface Mount {
  set(name: string, value: unknown): void;
  draw(tagName: string): void;
  refresh(): void;
  isWorking(): boolean;
  relayout(): void;
  exportRuns(isCsv: boolean): Promise<Blob>;
  free(): void;
}
