// What a page holds on to.

/** Run before the page's scripts, it lets `retained` see the wasm's memory. */
export function watchWasm() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
      const made = await original(...args);
      window.wasmMemory ??= Object.values(made.instance.exports).find((it) => it instanceof WebAssembly.Memory);
      return made;
    };
  }
}

/** Bytes, nodes and listeners after a garbage collection. */
export async function retained(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  for (let pass = 0; pass < 3; pass += 1) await session.send("HeapProfiler.collectGarbage");
  const { metrics } = await session.send("Performance.getMetrics");
  const metric = (name) => metrics.find((it) => it.name === name).value;
  await session.detach();
  const wasm = await page.evaluate(() => window.wasmMemory?.buffer.byteLength ?? 0);
  return { wasm, heap: metric("JSHeapUsedSize"), nodes: metric("Nodes"), listeners: metric("JSEventListeners") };
}
