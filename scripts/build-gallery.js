// Builds `dist/gallery/`, which works from any folder of any static server.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { run } from "./shell.js";

const PREVIEW = "dist/gallery/automations/preview-activity-log";

run("trunk", "build", "--public-url=./", "--dist=dist/gallery");
mkdirSync(PREVIEW, { recursive: true });
const page = readFileSync("dist/gallery/index.html", "utf8");
writeFileSync(`${PREVIEW}/index.html`, page.replace("<head>", '<head><base href="../../">'));
