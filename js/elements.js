// The custom elements. They exist at once, keep their inputs until the wasm is ready, and free it on removal.
// This file imports nothing, so that wasm-bindgen can also take it as a snippet.

/**
 * @typedef {import("./types.d.ts").Fetcher} Fetcher
 * @typedef {import("./types.d.ts").Verdict} Verdict
 * @typedef {import("./runtime.d.ts").Mount} Mount
 * @typedef {import("./runtime.d.ts").Runtime} Runtime
 */

const COMMON = ["lang", "time-zone", "theme", "conversation-url", "logs-url", "actions"];
const VIEW = ["filter", "query", "cause", "view", "sort"];
export const INPUTS = {
  "activity-log": {
    attributes: [...COMMON, ...VIEW, "src", "run-id"],
    properties: ["runs", "resultSchema", "place", "statusMap", "fetcher"],
  },
  "activity-row": { attributes: COMMON, properties: ["run", "statusMap", "fetcher"] },
  "activity-details": { attributes: COMMON, properties: ["run", "statusMap", "fetcher"] },
  "activity-badge": { attributes: ["lang", "theme"], properties: ["run", "statusMap"] },
};

/**
 * @param {(onTrap: (message: string) => void) => Promise<Runtime>} start Loads the wasm.
 * @param {(language: string) => Promise<string>} loadCatalogue Gives a file of `locales/` as text.
 */
export function defineElements(start, loadCatalogue) {
  /** @type {Set<{ stop(error: Error): void, followPageLanguage(): void }>} */
  const connected = new Set();
  /** @type {Promise<Runtime> | undefined} */
  let starting;
  /** @type {Error | undefined} */
  let trap;

  /** @param {string} message */
  function onTrap(message) {
    trap ??= new Error(message);
    for (const element of connected) element.stop(trap);
  }

  function load() {
    starting ??= start(onTrap).catch((error) => {
      starting = undefined;
      throw error;
    });
    return trap ? Promise.reject(trap) : starting;
  }

  /** @param {Runtime} runtime @param {string} tag */
  async function loadLanguage(runtime, tag) {
    const language = runtime.missingLanguage(tag);
    if (language) runtime.addLanguage(language, await loadCatalogue(language));
  }

  /** @param {unknown} run @param {{ lang?: string, statusMap?: unknown }} [options] @returns {Promise<Verdict>} */
  async function describeRun(run, { lang = "en", statusMap } = {}) {
    const runtime = await load();
    await loadLanguage(runtime, lang);
    return runtime.describe(jsonText(run) ?? "null", lang, jsonText(statusMap) ?? "{}");
  }

  if (typeof customElements === "undefined" || customElements.get("activity-log")) return { describeRun };

  class ActivityElement extends HTMLElement {
    /** @type {string[]} */
    static observedAttributes = [];
    /** @type {string[]} */
    static properties = [];

    #root = this.attachShadow({ mode: "open" });
    /** @type {Record<string, unknown>} */
    #values = {};
    /** The inputs that the component has yet to be given. @type {Set<string>} */
    #changed = new Set();
    /** @type {Mount | undefined} */
    #mount;
    /** @type {Promise<void>} */
    #updating = Promise.resolve();
    /** @type {ReturnType<typeof earlyRequest>} */
    #early;
    /** @type {HTMLElement | undefined} */
    #notice;
    /** Until the element is next put on the page. @type {Error | undefined} */
    #stoppedBy;
    /** Rejects each export that is under way. @type {Set<(error: Error) => void>} */
    #exports = new Set();
    #member = {
      stop: (/** @type {Error} */ error) => this.#stop(error),
      followPageLanguage: () => this.#change("lang"),
    };

    constructor() {
      super();
      // A property that was set before the upgrade hides the accessor of the same name.
      for (const [name, value] of Object.entries(this)) {
        if (name in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
      }
      this.addEventListener("activity-change", ({ detail }) => {
        for (const name of VIEW) this.#setAttribute(name, Reflect.get(detail, name) || null);
      });
    }

    /** @param {typeof ActivityElement} subclass */
    static addAccessors({ prototype, properties, observedAttributes }) {
      /** @type {(name: string, accessors: PropertyDescriptor & ThisType<ActivityElement>) => void} */
      const define = (name, accessors) => void Object.defineProperty(prototype, name, accessors);
      for (const name of properties) {
        define(name, {
          get() {
            return this.#values[name];
          },
          set(value) {
            this.#values[name] = value;
            this.#change(name);
          },
        });
      }
      for (const name of observedAttributes.filter((name) => name !== "lang")) {
        const property = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
        define(property, {
          get() {
            return this.getAttribute(name) ?? "";
          },
          set(value) {
            this.#setAttribute(name, value);
          },
        });
      }
    }

    connectedCallback() {
      this.#stoppedBy = undefined;
      connected.add(this.#member);
      this.#change("lang");
      this.#then((mount) => mount.relayout());
    }

    disconnectedCallback() {
      // A move in the DOM reconnects before this runs, and so keeps its state.
      queueMicrotask(() => {
        if (this.isConnected) return;
        connected.delete(this.#member);
        this.#early?.abort();
        this.#mount?.free();
        this.#mount = this.#early = undefined;
      });
    }

    /** @param {string} name @param {string | null} before @param {string | null} value */
    attributeChangedCallback(name, before, value) {
      if (before === value) return;
      if (name === "src") this.#recover();
      this.#change(name);
    }

    get updateComplete() {
      return this.#updating.then(async () => {
        // Leptos draws in microtasks, which have all run by the next task.
        await nextTask();
        while (this.#mount?.isWorking()) await new Promise((resolve) => setTimeout(resolve));
      });
    }

    /** @param {"csv" | "json"} format */
    async exportRuns(format) {
      if (format !== "csv" && format !== "json") throw new TypeError(`The format is "csv" or "json", not "${format}".`);
      await this.updateComplete;
      if (!this.#mount) throw this.#stoppedBy ?? new Error("The log is not on the page, so it has no runs to export.");
      const exported = this.#mount.exportRuns(format === "csv");
      return new Promise((resolve, reject) => {
        this.#exports.add(reject);
        exported.then(resolve, reject).finally(() => this.#exports.delete(reject));
      });
    }

    refresh() {
      if (!this.#recover()) this.#then((mount) => mount.refresh());
    }

    /** Tries again to load a wasm that did not load. Returns whether there was one. */
    #recover() {
      if (!this.#stoppedBy || trap) return false;
      this.#stoppedBy = undefined;
      this.#change("lang");
      return true;
    }

    /** @param {string} name @param {unknown} value */
    #setAttribute(name, value) {
      if (value == null) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    }

    /** @param {string} name */
    #change(name) {
      this.#changed.add(name);
      this.#then(() => {});
    }

    /** Hands over the changed inputs, and then runs `action`. @param {(mount: Mount) => void} action */
    #then(action) {
      this.#updating = this.#updating
        .then(() => this.#update())
        .then(() => this.#mount && action(this.#mount))
        .catch((error) => this.#stop(trap ?? error));
    }

    async #update() {
      if (!this.isConnected || this.#changed.size === 0 || this.#stoppedBy) return;
      const src = this.localName === "activity-log" && this.getAttribute("src");
      if (src && !this.#mount && !trap) this.#early ??= earlyRequest(src, this.#hostFetcher);
      const runtime = await load();
      const lang = languageOf(this);
      this.#notice?.remove();
      if (this.#changed.has("lang"))
        await loadLanguage(runtime, lang).catch((error) => this.#report("language", error));
      if (!this.isConnected) return;

      const { observedAttributes, properties } = /** @type {typeof ActivityElement} */ (this.constructor);
      const isNew = !this.#mount;
      const names = isNew ? [...observedAttributes, ...properties] : [...this.#changed];
      this.#changed.clear();
      this.#mount ??= runtime.mount(this.#root);
      if (lang !== languageOf(this)) this.#change("lang");
      for (const name of names) {
        if (name === "lang") this.#mount.set(name, lang);
        else if (name === "fetcher") this.#mount.set(name, this.#values.fetcher || this.#early ? this.#send : null);
        else if (properties.includes(name)) this.#giveJson(this.#mount, name);
        else this.#mount.set(name, this.getAttribute(name));
      }
      if (isNew) this.#mount.draw(this.localName);
    }

    /** @param {Mount} mount @param {string} name */
    #giveJson(mount, name) {
      let text;
      try {
        text = jsonText(this.#values[name]);
      } catch (error) {
        return this.#report("input", error);
      }
      mount.set(name, text);
    }

    get #hostFetcher() {
      return /** @type {Fetcher} */ (this.#values.fetcher ?? fetch);
    }

    /** Sends through the early request, or else the latest `fetcher`. @type {Fetcher} */
    #send = (url, init) => {
      const [early, send] = [this.#early, this.#hostFetcher];
      this.#early = undefined;
      return early?.claim(url, init, send) ?? send(url, init);
    };

    /** @param {Error} error */
    #stop(error) {
      if (this.#stoppedBy) return;
      this.#stoppedBy = error;
      for (const reject of this.#exports) reject(error);
      this.#early?.abort();
      this.#mount = this.#early = undefined;
      this.#changed.clear();
      this.#root.replaceChildren();
      this.#report(trap ? "crash" : "load", error);
    }

    /** In English, since the catalogues may be out of reach. @param {keyof typeof PROBLEMS} kind @param {unknown} error */
    #report(kind, error) {
      const message = `${PROBLEMS[kind]} (${error instanceof Error ? error.message : error})`;
      this.#notice?.remove();
      this.#notice = Object.assign(document.createElement("p"), {
        textContent: message,
        role: "alert",
        part: "notice",
      });
      if (kind === "load") {
        const retry = Object.assign(document.createElement("button"), {
          textContent: "Retry",
          onclick: () => this.refresh(),
        });
        this.#notice.append(" ", retry);
      }
      this.#root.prepend(this.#notice);
      this.dispatchEvent(
        new CustomEvent("activity-error", { bubbles: true, composed: true, detail: { kind, message } }),
      );
    }
  }

  for (const [name, inputs] of Object.entries(INPUTS)) {
    class Subclass extends ActivityElement {
      static observedAttributes = inputs.attributes;
      static properties = inputs.properties;
    }
    ActivityElement.addAccessors(Subclass);
    customElements.define(name, Subclass);
  }
  new MutationObserver(() => {
    for (const element of connected) element.followPageLanguage();
  }).observe(document.documentElement, { attributeFilter: ["lang"], subtree: true });

  return { describeRun, load };
}

const PROBLEMS = {
  load: "The activity log could not load.",
  crash: "The activity log stopped after an internal error. Reload the page.",
  language: "The activity log’s translation could not load.",
  input: "The activity log was given a value that cannot be written as JSON.",
};

/**
 * Asks for the first page while the wasm is still on its way. The log claims the reply if it asks for the same.
 * @param {string} src @param {Fetcher} fetcher
 * @returns {{ abort(): void, claim(url: string, init: RequestInit, fetcher: Fetcher): Promise<Response> | undefined } | undefined}
 */
function earlyRequest(src, fetcher) {
  const url = `${src}?limit=100&offset=0`;
  if (/[?#\s]|\/$/.test(src)) return undefined;
  const controller = new AbortController();
  const abort = () => controller.abort();
  const response = (async () => fetcher(url, { method: "GET", signal: controller.signal }))();
  response.catch(() => {});
  return {
    abort,
    claim(wanted, init, current) {
      if (wanted !== url || current !== fetcher) return void abort();
      init.signal?.addEventListener("abort", abort);
      return response;
    },
  };
}

/** @param {unknown} value */
function jsonText(value) {
  if (value == null || typeof value === "string") return value;
  try {
    return JSON.stringify(value);
  } catch {
    // A replacer slows everything down, so it is used only when there turns out to be a BigInt.
    const rawJSON = Reflect.get(JSON, "rawJSON") ?? String;
    return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? rawJSON(String(item)) : item));
  }
}

/** @param {Element} element @returns {string} */
function languageOf(element) {
  const root = element.getRootNode();
  const outer = () => (root instanceof ShadowRoot ? languageOf(root.host) : navigator.language);
  return element.closest("[lang]:not([lang=''])")?.getAttribute("lang") ?? outer();
}

/** A message, because timers are slowed in hidden tabs and frames stop. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
