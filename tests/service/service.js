// The real automation service on loopback, with SQLite, no telemetry and an agent server that runs nothing.

import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { eventually } from "../support/browser.js";
import { json, serve } from "../support/server.js";

export const KEY = "test-key";

export async function startService() {
  const home = mkdtempSync(join(tmpdir(), "automation-service-"));
  const finishCalls = new Map();
  const agentServer = await serve(async ({ pathname }, request) => {
    await request.toArray();
    const finish = finishCalls.get(pathname.split("/")[3]);
    if (finish) return json({ items: [{ tool_name: "finish", tool_call: { arguments: JSON.stringify(finish) } }] });
    if (pathname.endsWith("/search")) return json({ items: [] });
    return json({ success: true, id: randomUUID().replaceAll("-", ""), exit_code: 0 });
  });

  const probe = await serve(() => {});
  probe.close();
  const settings = {
    DB_URL: `sqlite+aiosqlite:///${home}/runs.db`,
    WORKSPACE_BASE: `${home}/workspace`,
    BASE_URL: probe.origin,
    AGENT_SERVER_URL: agentServer.origin,
    AGENT_SERVER_API_KEY: "stub",
    LOCAL_API_KEY: KEY,
    // These two default to public hosts.
    OPENHANDS_API_BASE_URL: agentServer.origin,
    POSTHOG_HOST: agentServer.origin,
    POSTHOG_API_KEY: "",
    DISPATCHER_INTERVAL_SECONDS: "1",
  };
  const env = {
    ...Object.fromEntries(Object.entries(settings).map(([name, value]) => [`AUTOMATION_${name}`, value])),
    HOME: home,
    FILE_STORE: "local",
    LOCAL_STORAGE_PATH: `${home}/storage`,
    LITELLM_LOCAL_MODEL_COST_MAP: "True",
  };
  const args = [
    "-m",
    "uvicorn",
    "openhands.automation.app:app",
    "--host=127.0.0.1",
    `--port=${new URL(probe.origin).port}`,
  ];
  const child = spawn(resolve(".tools/service/bin/python"), args, { env, cwd: home });
  let printed = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => (printed = `${printed}${chunk}`.slice(-4000)));

  const api = `${probe.origin}/api/automation`;
  async function call(method, path, body, type = "application/json") {
    const headers = { "X-Session-API-Key": KEY, "Content-Type": type };
    const response = await fetch(api + path, {
      method,
      headers,
      body: Buffer.isBuffer(body) ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    return response.json();
  }
  function stop() {
    child.kill("SIGKILL");
    agentServer.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  await eventually(() => call("GET", "/ready"), 180).catch(() => {
    stop();
    throw new Error(`The service did not start:\n${printed}`);
  });

  return {
    api,
    call,
    stop,
    async createAutomation() {
      const { tarball_path } = await call(
        "POST",
        "/v1/uploads?name=empty",
        gzipSync(Buffer.alloc(10_240)),
        "application/gzip",
      );
      const automation = {
        name: "Report",
        tarball_path,
        entrypoint: "true",
        trigger: { type: "cron", schedule: "0 0 29 2 *" },
      };
      return (await eventually(() => call("POST", "/v1", automation))).id;
    },
    /** Ends a run as its script would, with the agent's `finish` arguments. */
    complete(runId, finish) {
      const conversation_id = randomUUID();
      finishCalls.set(conversation_id, finish);
      return call("POST", `/v1/runs/${runId}/complete`, { status: "COMPLETED", conversation_id });
    },
  };
}
