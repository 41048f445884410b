// A loopback HTTP server.

import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const json = (body, status = 200) => ({
  status,
  type: TYPES[".json"],
  body: typeof body === "string" ? body : JSON.stringify(body),
});

export const html = (body, headers) => ({ type: TYPES[".html"], body, headers });

/** The file that a URL path names under `root`, if there is one. */
export function file(root, pathname) {
  const path = [join(root, pathname), join(root, pathname, "index.html")].find((candidate) => {
    try {
      return statSync(candidate).isFile();
    } catch {
      return false;
    }
  });
  return path && { type: TYPES[extname(path)] ?? "application/octet-stream", body: readFileSync(path) };
}

/** `answer(url, request)` gives `{status, type, headers, body}`, or nothing for a 404. */
export async function serve(answer) {
  const server = createServer(async (request, response) => {
    const reply =
      (await answer(new URL(request.url, "http://127.0.0.1"), request)) ?? json({ detail: "Not Found" }, 404);
    response.writeHead(reply.status ?? 200, {
      "content-type": reply.type,
      "cache-control": "no-store",
      ...reply.headers,
    });
    response.end(reply.body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, close };
}
