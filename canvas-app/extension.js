// The Agent Canvas app: our log in place of the built-in one, and on a page of its own.

import { mountPage } from "./page.js";
import { replaceBuiltInLog } from "./replace.js";

/** @param {import("./host.d.ts").Host} host */
export function activate(host) {
  const restore = replaceBuiltInLog(host);
  const unregister = host.registerPage("runs", ({ container }) => mountPage(host, container));
  return () => {
    restore();
    unregister();
  };
}
