import init, { Runtime } from "build:bindings";
import loadCatalogue from "build:locales";
import wasm, { isInline } from "build:wasm";
import { defineElements } from "./elements.js";
import { listenForTraps } from "./traps.js";

const elements = defineElements(async (onTrap) => {
  await init({ module_or_path: wasm() });
  listenForTraps(onTrap);
  return new Runtime();
}, loadCatalogue);

// A download starts at once. A failure is reported by the elements that need it.
if (!isInline) elements.load?.().catch(() => {});

export const { describeRun } = elements;
