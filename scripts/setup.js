// Installs the named tools if they are missing, into `.tools` where it can. Usage: node scripts/setup.js TOOL...

import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { machine } from "node:os";
import { resolve } from "node:path";
import { output, run } from "./shell.js";

const TOOLS = resolve(".tools");
const BINDGEN = /name = "wasm-bindgen"\nversion = "(.+)"/.exec(readFileSync("Cargo.lock", "utf8"))?.[1] ?? "";
const TRUNK = "0.21.14";
const HOST = `${machine().replace("arm64", "aarch64")}-${process.platform === "darwin" ? "apple-darwin" : "unknown-linux-gnu"}`;

/** @param {string} program */
const has = (program) => output(program, "--version") !== undefined;

/** @param {string} message @returns {never} */
function giveUp(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

/** Unoptimised, since that compiles several times sooner. @param {string} crate @param {string} version @param {string[]} options */
function cargoInstall(crate, version, ...options) {
  console.log(`Compiling ${crate} ${version}. This is done once, and takes a minute or more.`);
  const quick = ["--debug", "--config=profile.dev.debug=false", ...options];
  run("cargo", "install", "--locked", "--force", "--root", TOOLS, ...quick, crate, "--version", version);
}

/** Whether a makers' release could be had and runs here. @param {string} program @param {string} url @param {string[]} tarOptions */
function fromRelease(program, url, ...tarOptions) {
  console.log(`Looking for a prebuilt ${program}…`);
  const archive = `${TOOLS}/${program}.tar.gz`;
  return (
    output("curl", "--fail", "--location", "--connect-timeout", "5", "--output", archive, url) !== undefined &&
    output("tar", "xzf", archive, "-C", `${TOOLS}/bin`, ...tarOptions) !== undefined &&
    has(program)
  );
}

/** Whether conda-forge's build could be had. @param {string} name @param {string} version */
function fromCondaForge(name, version) {
  if (!has("micromamba")) return false;
  console.log(`Installing ${name} ${version} from conda-forge…`);
  const prefix = `${TOOLS}/${name}`;
  if (output("micromamba", "create", "-y", "-p", prefix, "-c", "conda-forge", `${name}=${version}`) === undefined)
    return false;
  rmSync(`${TOOLS}/bin/${name}`, { force: true });
  symlinkSync(`${prefix}/bin/${name}`, `${TOOLS}/bin/${name}`);
  return true;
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
    if (!has("rustc")) run("rustup", "toolchain", "install");
    const libraries = output("rustc", "--print", "target-libdir", "--target", "wasm32-unknown-unknown");
    if (!existsSync(libraries ?? "")) run("rustup", "target", "add", "wasm32-unknown-unknown");
    if (output("wasm-bindgen", "--version") === `wasm-bindgen ${BINDGEN}`) return;
    const archive = `wasm-bindgen-${BINDGEN}-${HOST.replace("x86_64-unknown-linux-gnu", "x86_64-unknown-linux-musl")}.tar.gz`;
    const url = `https://github.com/wasm-bindgen/wasm-bindgen/releases/download/${BINDGEN}/${archive}`;
    if (!fromRelease("wasm-bindgen", url, "--strip-components=1"))
      cargoInstall("wasm-bindgen-cli", BINDGEN, "--no-default-features");
  },
  trunk() {
    const url = `https://github.com/trunk-rs/trunk/releases/download/v${TRUNK}/trunk-${HOST}.tar.gz`;
    if (!has("trunk") && !fromRelease("trunk", url) && !fromCondaForge("trunk", TRUNK))
      cargoInstall("trunk", TRUNK, "--no-default-features");
    // Trunk runs offline, and asks cargo about the crates of every platform.
    run("cargo", "fetch", "--locked");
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
    if (!has("geckodriver") && !fromCondaForge("geckodriver", "0.37.1")) cargoInstall("geckodriver", "0.37.1");
  },
  webkit() {
    if (output("which", "WebKitWebDriver", "xvfb-run") === undefined)
      aptInstall(["webkit2gtk-driver", "xvfb", "xauth"], "Put WebKitWebDriver and xvfb-run on PATH.");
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
