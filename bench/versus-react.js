// Our release build against the log in Agent Canvas 1.20.0: one Chromium, the same page, the same runs.
// An argument picks rows by a pattern, and SAMPLES sets the number of loads.

import { launch } from "../tests/support/browser.js";
import { retained } from "../tests/support/memory.js";
import { makeRun, makeRuns, RUNNING, usualMix } from "../tests/support/runs.js";
import { json } from "../tests/support/server.js";
import { openArena } from "./arena.js";
import { figure, median, printHeadings, printRow, repeat } from "./report.js";

const SAMPLES = Number(process.env.SAMPLES ?? 5);
const CONTENDERS = ["react", "element", "canvas-app"];
const SECOND_ROW = "Posted report 1 to";
const browser = await launch();

async function inArena(contender, measure) {
  const arena = await openArena(browser, contender);
  return measure(arena).finally(arena.close);
}

const draw = (count) => async (arena) => {
  await arena.settle();
  return arena.time(makeRuns(count, usualMix), SECOND_ROW);
};

const refresh = (count) => async (arena) => {
  await draw(count)(arena);
  const runs = makeRuns(count, usualMix);
  return median(await repeat(5, (poll) => arena.time(runs.with(1, makeRun(1, poll % 2 ? {} : RUNNING)), SECOND_ROW)));
};

async function memory(arena) {
  const before = await retained(arena.page);
  await draw(10_000)(arena);
  const after = await retained(arena.page);
  return (after.heap - before.heap + after.wasm) / 1e6;
}

async function coldStart(arena) {
  arena.nextRequest().then((release) => release(json({ runs: makeRuns(100, usualMix), total: 100 })));
  await arena.page.waitForTimeout(1000);
  await arena.insert();
  await arena.watch(SECOND_ROW);
  return arena.page.evaluate(async () => (await window.painted) - window.insertedAt);
}

/** The contenders take turns, so that a slow minute falls on all of them. */
async function compare(name, unit, samples, measure) {
  if (!name.match(process.argv[2] ?? "")) return;
  const results = await repeat(samples, () => repeat(CONTENDERS.length, (turn) => inArena(CONTENDERS[turn], measure)));
  const [react, ...ours] = CONTENDERS.map((_, turn) => median(results.map((result) => result[turn])));
  printRow(
    name,
    `${figure(react)} ${unit}`,
    ...ours.map((value) => `${figure(value)} ${unit} (${figure(react / value)}x)`),
  );
}

console.log(`Chromium ${browser.version()}, medians of ${SAMPLES} fresh loads`);
printHeadings("Work", "React log", "Ours", "Ours as a Canvas app");
for (const count of [20, 100, 1000, 10_000]) await compare(`Draw ${figure(count)} runs`, "ms", SAMPLES, draw(count));
for (const count of [100, 1000])
  await compare(`Refresh ${figure(count)}, one changed`, "ms", Math.ceil(SAMPLES / 2), refresh(count));
await compare("Memory for 10,000", "MB", 1, memory);
console.log(
  `\nCold start, from the import to the first rows: ${figure(median(await repeat(SAMPLES, () => inArena("element", coldStart))))} ms`,
);
await browser.close();
