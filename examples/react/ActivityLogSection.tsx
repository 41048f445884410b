import "agent-activity-log";
import type { ActivityLogElement, Fetcher, Run } from "agent-activity-log";
import type {} from "agent-activity-log/react";
import { useEffect, useRef, useState, useSyncExternalStore } from "react";
import { useNavigate, useNavigationType, useSearchParams } from "react-router";

/** The web app's active backend. */
export interface Backend {
  kind: "local" | "cloud";
  host: string;
  apiKey: string;
  authMode?: "api-key" | "cookie";
}

interface Props {
  automation: { id: string };
  /** When the page last started or changed the automation itself. */
  changedAt?: number;
  backend: Backend;
  orgId: string | null;
  language: string;
  basePath?: string;
  onDebug(run: Run, cause: string): void;
}

function fetcherFor({ kind, apiKey, authMode }: Backend, orgId: string | null): Fetcher {
  const headers = new Headers();
  if (kind === "local") headers.set("X-Session-API-Key", apiKey);
  else if (authMode !== "cookie") headers.set("Authorization", `Bearer ${apiKey}`);
  if (kind === "cloud" && orgId) headers.set("X-Org-Id", orgId);
  return (url, init) => fetch(url, { ...init, headers, credentials: authMode === "cookie" ? "include" : "omit" });
}

const neverChanges = () => () => {};

/** React sets no property or listener on a custom element that it hydrates, so the server leaves this one out. */
export function ActivityLogSection(props: Props) {
  const isInBrowser = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  return isInBrowser ? <Log {...props} /> : null;
}

function Log({ automation, changedAt, backend, orgId, language, basePath = "", onDebug }: Props) {
  const navigate = useNavigate();
  const [search, setSearch] = useSearchParams();
  const parameter = (name: string) => search.get(name) ?? undefined;
  // Read once: the router's URL lags behind typing, and would undo it.
  const [query] = useState(parameter("query"));
  // Back and a reload return to the same run, and a link starts at the top.
  const [placeKey, isReturn] = [`activity-log:${automation.id}`, useNavigationType() === "POP"];
  const [place] = useState(() => (isReturn ? sessionStorage.getItem(placeKey) : null));
  const log = useRef<ActivityLogElement>(null);
  useEffect(() => {
    if (changedAt) log.current?.refresh();
  }, [changedAt]);
  return (
    <activity-log
      ref={log}
      place={place}
      onactivity-place={({ detail }) => sessionStorage.setItem(placeKey, JSON.stringify(detail))}
      src={`${backend.host}/api/automation/v1/${automation.id}/runs`}
      fetcher={fetcherFor(backend, orgId)}
      // A cloud run's logs are on its own sandbox, which one URL cannot name.
      logs-url={backend.kind === "local" ? `${backend.host}/api/bash/bash_events/search` : undefined}
      conversation-url={`${basePath}/conversations/{id}`}
      actions="cancel rerun debug"
      lang={language}
      run-id={parameter("run")}
      filter={parameter("filter")}
      query={query}
      cause={parameter("cause")}
      sort={parameter("sort")}
      view={parameter("view") === "results" ? "results" : "log"}
      onactivity-change={({ detail: { runId, ...view } }) => {
        const chosen = Object.entries({ ...view, run: runId ?? "" }).filter(([, value]) => value);
        setSearch(chosen, { replace: true, preventScrollReset: true });
      }}
      onactivity-navigate={(event) => {
        event.preventDefault();
        navigate(event.detail.href.slice(basePath.length));
      }}
      onactivity-debug={({ detail }) => onDebug(detail.run, detail.cause)}
    />
  );
}
