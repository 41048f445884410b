// A passing message. The web app lends its own to no app.

/** @param {string} text @param {"status" | "alert"} role It stays until it is removed or clicked. */
export function toast(text, role) {
  const element = Object.assign(document.createElement("div"), { textContent: text, role });
  element.style.cssText =
    "position:fixed;z-index:50;inset:auto 16px 16px auto;max-width:min(420px,90vw);padding:10px 14px;font-size:13px;" +
    "color:var(--oh-foreground);background:var(--oh-surface);border:1px solid var(--oh-border);border-radius:8px";
  element.addEventListener("click", () => element.remove());
  return element;
}
