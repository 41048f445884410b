// The modules that `scripts/bundle.js` supplies.

declare module "build:bindings" {
  export default function init(options: { module_or_path: Promise<Response | Uint8Array> }): Promise<unknown>;
  export const Runtime: new () => import("./runtime.d.ts").Runtime;
}

declare module "build:wasm" {
  /** Fetches the wasm from beside the bundle or, in the inline bundle, decodes it. */
  export default function wasm(): Promise<Response | Uint8Array>;
  export const isInline: boolean;
}

declare module "build:locales" {
  /** A file of `locales/` as text. Rejects for a language that has none. */
  export default function loadCatalogue(language: string): Promise<string>;
}
