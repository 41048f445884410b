// Noticing that the wasm has trapped, whether a timer, a listener or an element was calling it.

/** @type {(message: string) => void} */
let onTrap = () => {};
let hasTrapped = false;

/** @param {(message: string) => void} listener */
export function listenForTraps(listener) {
  onTrap = listener;
}

/** After a trap nothing in the wasm can be trusted, so it is not entered again. @param {WebAssembly.Exports} exports */
export function guarded(exports) {
  /** @param {Function} call @returns {(...args: unknown[]) => unknown} */
  const guard =
    (call) =>
    (...args) => {
      try {
        // A list, because the bindings read some results as one.
        return hasTrapped ? [] : call(...args);
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
          hasTrapped = true;
          onTrap(error.message);
        }
        throw error;
      }
    };
  return Object.fromEntries(
    Object.entries(exports).map(([name, it]) => [name, typeof it === "function" ? guard(it) : it]),
  );
}
