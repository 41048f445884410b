// Histories of several shapes, each a function from a run's number to its fields.

import { outcome, usualMix } from "../tests/support/runs.js";

const steps = (count, step) => Array.from({ length: count }, (_, n) => step(n)).join("\n");

export const SHAPES = {
  usual: (n) =>
    n % 10 > 0 && n % 10 < 2 ? outcome("success", `Opened pull request ${n}.`, { files: n % 31 }) : usualMix(n),
  Markdown: (n) =>
    outcome(
      "partial_success",
      `## Batch ${n}\n\n${steps(40, (it) => `- Checked \`service-${it}\`, see [its log](https://example.com/${it})`)}`,
    ),
  tracebacks: (n) => ({
    status: "FAILED",
    error_detail: `\u001b[31mTraceback\u001b[0m\n${steps(30, (it) => `  File "step_${it}.py", line ${n}, in run\n    next_step()`)}\nKeyError: 'KEY_${n % 7}'`,
  }),
  "wide fields": (n) =>
    outcome(
      "success",
      "Done.",
      Object.fromEntries(Array.from({ length: 60 }, (_, it) => [it ? `field_${it}` : "files", (n * it + n) % 97])),
    ),
  "non-Latin": (n) =>
    outcome(
      n % 3 ? "success" : "blocked",
      `Звіт ${n} не надіслано: 報告書を送信できませんでした。تعذر إرسال التقرير 🚧`,
    ),
  "one thread": (n) => ({ conversation_id: "thread", ...outcome("success", `Answered question ${n >> 1}.`) }),
};
