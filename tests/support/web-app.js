// The unmodified Agent Canvas build, on a stand-in backend, with telemetry off.

import { readFileSync } from "node:fs";
import { file, html, json, serve } from "./server.js";

const BUILD = ".tools/package/build";
const KEY = "test-session-key";
export const BUILT_IN = '[data-testid="automation-activity-log"]';

/** What the app asks for on its way to an automation's page. */
function settingsReply(path, { language, hasApp }) {
  const manifest = () => JSON.parse(readFileSync("dist/canvas-app/canvas-extension.json", "utf8"));
  const app_preferences = { language, user_consents_to_analytics: false };
  const replies = {
    "/server_info": () => ({ version: "1.49.1", sdk_version: "1.49.1" }),
    "/api/automation/health": () => ({ status: "ok" }),
    "/api/settings": () => ({
      agent_settings: { llm: { model: "test/model" } },
      conversation_settings: {},
      llm_api_key_is_set: true,
      misc_settings: { app_preferences },
    }),
    "/api/conversations/search": () => ({ items: [], next_page_id: null }),
    "/api/llm/models/verified": () => ({ models: {} }),
    "/api/llm/models": () => ({ models: [] }),
    "/api/llm/providers": () => ({ providers: [] }),
    "/api/file/home": () => ({ home: "/home/test" }),
    "/api/workspaces": () => ({ workspaces: [], workspaceParents: [] }),
    "/api/profiles": () => ({ profiles: [], active_profile: null }),
    "/api/agent-profiles": () => ({ profiles: [], active_profile: null }),
    "/api/canvas-extensions/installed": () => ({
      canvas_extensions: hasApp ? [{ ...manifest(), enabled: true, manifest: manifest() }] : [],
    }),
    "/api/canvas-extensions/installed/activity-log/bundle": () => readFileSync("dist/canvas-app/extension.js", "utf8"),
  };
  return replies[path] && json(replies[path]());
}

/** `settings` can be changed while it runs. The package's own files are under `/dist/`. */
export async function serveWebApp(backend, settings) {
  const globals = `window.__AGENT_CANVAS_SESSION_API_KEY__="${KEY}";window.__AGENT_CANVAS_DO_NOT_TRACK__=true`;
  const storage = `localStorage["openhands-onboarded"]="1";localStorage["openhands-telemetry-consent"]="denied"`;
  const index = readFileSync(`${BUILD}/index.html`, "utf8").replace(
    "<head>",
    `<head><script>${globals};${storage}</script>`,
  );
  const server = await serve(async (url, request) => {
    const path = url.pathname;
    if (path.startsWith("/api/") && request.headers["x-session-api-key"] !== KEY)
      return json({ detail: "No key" }, 401);
    if (path.startsWith("/api/") || path === "/server_info")
      return settingsReply(path, settings) ?? backend.answer(url, request);
    return (path.includes(".") && file(path.startsWith("/dist/") ? "." : BUILD, path)) || html(index);
  });
  return { ...server, key: KEY };
}
