// Medians, and tables in Markdown.

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const figure = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHeadings(...titles) {
  console.log();
  printRow(...titles);
  console.log(`${"|---".repeat(titles.length)}|`);
}

export async function repeat(times, measure) {
  const results = [];
  for (let time = 0; time < times; time += 1) results.push(await measure(time));
  return results;
}
