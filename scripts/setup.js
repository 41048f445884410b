// Installs the named tools if they are missing, into `.tools` where it can. Usage: node scripts/setup.js TOOL...

import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { output, run } from "./shell.js";

const TOOLS = resolve(".tools");
const BINDGEN = /name = "wasm-bindgen"\nversion = "(.+)"/.exec(readFileSync("Cargo.lock", "utf8"))?.[1] ?? "";

/** @param {string} program */
const has = (program) => output(program, "--version") !== undefined;

/** @param {string} message @returns {never} */
function giveUp(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

/** @param {string} crate @param {string} version @param {string[]} options */
const cargoInstall = (crate, version, ...options) =>
  run("cargo", "install", "--locked", "--root", TOOLS, crate, "--version", version, ...options);

/** conda-forge has in seconds what takes cargo minutes. @param {string} name @param {string} version */
function installRustProgram(name, version) {
  const prefix = `${TOOLS}/${name}`;
  if (output("micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", `${name}=${version}`) === undefined) {
    return cargoInstall(name, version);
  }
  symlinkSync(`${prefix}/bin/${name}`, `${TOOLS}/bin/${name}`);
}

/** @param {string[]} packages @param {string} elsewhere What to do on a system without apt. */
function aptInstall(packages, elsewhere) {
  if (!has("apt-get")) giveUp(elsewhere);
  if (process.getuid?.() !== 0) giveUp(`Run this, then try again:\n  sudo apt-get install ${packages.join(" ")}`);
  run("apt-get", "update");
  run("apt-get", "install", "-y", ...packages);
}

/** @param {string} venv */
function createPython312(venv) {
  // Lets pyenv's shim choose a 3.12 that is installed but not the default.
  process.env.PYENV_VERSION = "3.12";
  if (output("python3.12", "-m", "venv", venv) !== undefined) return;
  if (has("uv")) return run("uv", "venv", "--clear", "--seed", "--python", "3.12", venv);
  if (has("micromamba"))
    return run("micromamba", "create", "-y", "-p", venv, "-c", "conda-forge", "python=3.12", "pip");
  giveUp("The automation service needs Python 3.12. Install it, or let uv do so:\n  pipx install uv");
}

/** @type {Record<string, () => void>} */
const SETUP = {
  wasm() {
    const libraries = output("rustc", "--print", "target-libdir", "--target", "wasm32-unknown-unknown");
    if (!existsSync(libraries ?? "")) run("rustup", "target", "add", "wasm32-unknown-unknown");
    if (output("wasm-bindgen", "--version") !== `wasm-bindgen ${BINDGEN}`) cargoInstall("wasm-bindgen-cli", BINDGEN);
  },
  split() {
    output("rustup", "component", "add", "rust-src");
    if (!output("wasm-split-cli", "--help")) cargoInstall("wasm_split_cli_support", "0.2.4", "--features=build-binary");
  },
  trunk() {
    if (!has("trunk")) installRustProgram("trunk", "0.21.14");
  },
  linters() {
    if (!has("cargo-clippy") || !has("rustfmt")) run("rustup", "component", "add", "clippy", "rustfmt");
  },
  chromium() {
    if (has(process.env.CHROMIUM ?? "chromium") && has("chromedriver")) return;
    aptInstall(["chromium", "chromium-driver"], "Put chromedriver on PATH, and set CHROMIUM to the matching browser.");
  },
  firefox() {
    if (!has("firefox")) aptInstall(["firefox-esr"], "Put firefox on PATH.");
    if (!has("geckodriver")) installRustProgram("geckodriver", "0.37.1");
  },
  fuzz() {
    if (!has("cargo-fuzz")) cargoInstall("cargo-fuzz", "0.13.2");
  },
  "web-app"() {
    if (existsSync(`${TOOLS}/package/build/index.html`)) return;
    // Only its built files are used. Installing it would bring in its launcher and telemetry.
    run("npm", "pack", "--silent", "--pack-destination", TOOLS, "@openhands/agent-canvas@1.20.0");
    run("tar", "xzf", `${TOOLS}/openhands-agent-canvas-1.20.0.tgz`, "-C", TOOLS, "package/build");
  },
  service() {
    const python = `${TOOLS}/service/bin/python`;
    if (output(python, "-m", "pip", "show", "openhands-automation")?.includes("Version: 1.26.0")) return;
    createPython312(`${TOOLS}/service`);
    run(python, "-m", "pip", "install", "--quiet", "uv");
    run(python, "-m", "uv", "pip", "install", "--quiet", "--python", python, "openhands-automation==1.26.0");
  },
};

mkdirSync(`${TOOLS}/bin`, { recursive: true });
for (const tool of process.argv.slice(2)) (SETUP[tool] ?? (() => giveUp(`Unknown tool: ${tool}`)))();
