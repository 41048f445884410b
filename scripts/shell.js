// Running other programs.

import { spawnSync } from "node:child_process";

/** Runs a program in view, and throws if it fails. @param {string} program @param {string[]} args */
export function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed`, { cause: error });
}

/** What a program prints, or `undefined` if it is missing or fails. @param {string} program @param {string[]} args */
export function output(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", maxBuffer: Infinity });
  return status === 0 ? stdout.trim() : undefined;
}
