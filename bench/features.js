// Every feature through the elements, on small and large histories of several shapes.
// SAMPLES sets the number of fresh pages.

import { launch, newPage } from "../tests/support/browser.js";
import { makeRuns, usualMix } from "../tests/support/runs.js";
import { file, html, json, serve } from "../tests/support/server.js";
import { SHAPES } from "./histories.js";
import { figure, median, printHeadings, printRow, repeat } from "./report.js";

const SAMPLES = Number(process.env.SAMPLES) || undefined;
let body = "";
const server = await serve(({ pathname }) =>
  pathname === "/runs" ? json(body) : (file("dist", pathname) ?? html("<!doctype html><body>")),
);
const browser = await launch();

/** Gives `measure` a fresh page's log, the runs as text and a stopwatch that includes drawing and layout. */
async function inPage(measure) {
  const page = await newPage(browser, { viewport: { width: 1280, height: 900 }, reducedMotion: "reduce" });
  await page.goto(server.origin);
  const tools = await page.evaluateHandle(async () => {
    const { describeRun } = await import("/activity-log.js");
    const log = document.body.appendChild(document.createElement("activity-log"));
    await log.updateComplete;
    const rest = () => new Promise((rested) => requestAnimationFrame(() => setTimeout(rested, 30)));
    const longTasks = [];
    new PerformanceObserver((tasks) => longTasks.push(...tasks.getEntries())).observe({ type: "longtask" });
    /** `longest` is 0 where no task took over 50 ms. */
    const measure = async (work) => {
      await rest();
      longTasks.length = 0;
      const total = await stopwatch(work);
      await rest();
      return { total, longest: Math.max(0, ...longTasks.map(({ duration }) => duration)) };
    };
    const stopwatch = async (work) => {
      const start = performance.now();
      await work();
      await log.updateComplete;
      log.getBoundingClientRect();
      return performance.now() - start;
    };
    return { log, describeRun, measure, text: await (await fetch("/runs")).text() };
  });
  return page.evaluate(measure, tools).finally(() => page.context().close());
}

async function everyFeature({ log, describeRun, measure: time, text }) {
  const [{ runs }, times] = [JSON.parse(text), {}];
  const set = (inputs) => time(() => Object.assign(log, inputs));
  const click = (selector) => time(() => log.shadowRoot.querySelector(selector).click());
  times["`runs` as text"] = await set({ runs: text });
  times["`runs` again, as objects"] = await set({ runs });
  times["Open details"] = await click("[part=details-toggle]");
  times["Scroll to the middle"] = await time(() => {
    scrollTo(0, document.body.scrollHeight / 2);
    dispatchEvent(new Event("scroll"));
  });
  scrollTo(0, 0);
  times["First search"] = await set({ query: "7 " });
  times["Next search"] = await set({ query: "77" });
  await set({ query: "" });
  times.Insights = await click(".al-views > [aria-expanded]");
  await click(".al-views > [aria-expanded]");
  times["Results view"] = await set({ view: "results" });
  times.Sort = await set({ sort: "-field:files" });
  await set({ view: "log" });
  times["Export CSV"] = await time(() => log.exportRuns("csv"));
  times["Export JSON"] = await time(() => log.exportRuns("json"));
  const fetcher = async (url) => {
    const [limit, offset] = ["limit", "offset"].map((name) => Number(new URL(url, location).searchParams.get(name)));
    return Response.json({ runs: runs.slice(offset, offset + limit), total: runs.length });
  };
  times["`src`, every page"] = await time(async () => {
    Object.assign(log, { runs: null, fetcher, src: "/v1/a/runs", filter: "attention" });
    do await log.updateComplete;
    while (log.shadowRoot.querySelector("progress, [part=loading]"));
  });
  times["`describeRun`, 100 calls"] = await time(() => Promise.all(runs.slice(0, 100).map((run) => describeRun(run))));
  times["20 `<activity-row>`"] = await time(() =>
    Promise.all(
      runs
        .slice(0, 20)
        .map(
          (run) =>
            document.body.appendChild(Object.assign(document.createElement("activity-row"), { run })).updateComplete,
        ),
    ),
  );
  return times;
}

async function againstPlainJavaScript({ log, measure, text }) {
  const time = async (work) => (await measure(work)).total;
  const draw = await time(() => Object.assign(log, { runs: text }));
  let runs;
  const parse = await time(() => ({ runs } = JSON.parse(text)));
  const searched = (run) => [
    run.run_metadata?.finish_tool_response.outcome_summary,
    run.error_detail,
    run.id,
    run.conversation_id,
    run.bash_command_id,
  ];
  const texts = runs.map((run) => searched(run).join("\n").toLowerCase());
  const index = await time(() => Object.assign(log, { query: "report" }));
  const [searches, scans, filters] = [[], [], []];
  for (const query of [
    "slack cred",
    "batch 995",
    "nothing like it",
    "follow-ups",
    "timed out",
    "000001077",
    "11 contacts",
  ]) {
    searches.push(await time(() => Object.assign(log, { query })));
    scans.push(await time(() => texts.filter((it) => it.includes(query))));
  }
  for (const filter of ["attention", "successful", "blocked", "failed", "partial"])
    filters.push(await time(() => Object.assign(log, { query: "", filter })));
  const misses = [];
  for (const query of ["none 1", "none 2", "none 3", "none 4"])
    misses.push(await time(() => Object.assign(log, { query, filter: "" })));
  return { draw, parse, index, misses, searches, scans, filters };
}

const serveRuns = (runs) => {
  body = JSON.stringify({ runs, total: runs.length });
};

serveRuns(makeRuns(100_000, usualMix));
const samples = await repeat(SAMPLES ?? 5, () => inPage(againstPlainJavaScript));
const typical = (name) => median(samples.flatMap((sample) => sample[name]));
const against = (name, ours, plain) =>
  printRow(name, `${figure(plain)} ms`, `${figure(ours)} ms`, `${figure(ours / plain)}x`);
printHeadings("100,000 runs", "Plain JavaScript", "Ours", "Ratio");
against("Draw, against `JSON.parse`", typical("draw"), typical("parse"));
against("Search, against a scan", typical("searches"), typical("scans"));
against("Search with no rows to draw, against a scan", typical("misses"), typical("scans"));
against("Filter, against a scan", typical("filters"), typical("scans"));
printRow("The first search, which also lower-cases the texts", "", `${figure(typical("index"))} ms`, "");

const columns = [];
for (const [name, count] of [
  ["usual", 100],
  ["usual", 100_000],
  ...Object.keys(SHAPES).map((name) => [name, 10_000]),
]) {
  serveRuns(makeRuns(count, SHAPES[name]));
  columns.push({ title: `${figure(count)} ${name}`, times: await repeat(SAMPLES ?? 3, () => inPage(everyFeature)) });
}
printHeadings("ms (longest task)", ...columns.map(({ title }) => title));
for (const work of Object.keys(columns[0].times[0])) {
  const cell = ({ times }) => {
    const [total, longest] = ["total", "longest"].map((name) => median(times.map((it) => it[work][name])));
    return longest ? `${figure(total)} (${figure(longest)})` : figure(total);
  };
  printRow(work, ...columns.map(cell));
}
await browser.close();
server.close();
