export type BadgeKey =
  | "pending"
  | "running"
  | "successful"
  | "partial"
  | "blocked"
  | "failed"
  | "needs-review"
  | "cancelled"
  | "skipped"
  | "other";

export interface Verdict {
  badge: BadgeKey;
  /** The line under the timestamp, or an empty string. */
  line: string;
  /** Equal for runs that one fix would mend, and null for a run that needs no attention. */
  cause: string | null;
}

/** A run as the service sent it. */
export interface Run {
  id: string;
  status: string;
  [field: string]: unknown;
}

/** JSON text, or the value that it stands for. Only text keeps integers beyond 2^53 exact. */
export type JsonInput = string | object | null | undefined;

export type TaskStatus = "success" | "partial_success" | "blocked" | "failed" | "unknown";

/** What an automation's own statuses stand for, such as `{ no_changes: "success" }`. It may be JSON text. */
export type StatusMap = Record<string, TaskStatus> | string | null | undefined;

export type Fetcher = (url: string, init: RequestInit) => Promise<Response>;

/** The verdict on one run, without drawing it. Rejects if the value is not a run. */
export function describeRun(run: string | object, options?: { lang?: string; statusMap?: StatusMap }): Promise<Verdict>;

export interface ViewState {
  filter: string;
  query: string;
  cause: string;
  view: "log" | "results";
  sort: string;
  /** The run whose details were opened last. */
  runId: string | null;
}

/** Where the reader is. Keep it as JSON, and do not rely on what is in it. */
export type Place = object;

export interface ActivityEvents {
  /** A run reached or changed its final verdict while the log was watching. */
  "activity-outcome": CustomEvent<{ run: Run; verdict: Verdict; needsAttention: boolean }>;
  /** The user followed a conversation link. Cancel it to navigate with a router. */
  "activity-navigate": CustomEvent<{ href: string; conversationId: string; runId: string }>;
  /** The user pressed Debug. */
  "activity-debug": CustomEvent<{ run: Run; cause: string; error: string | null }>;
  /** The user changed the view. */
  "activity-change": CustomEvent<ViewState>;
  /** The reader scrolled, or opened or closed something. Give it back as `place` after a navigation. */
  "activity-place": CustomEvent<Place>;
  /** Something went wrong, and the element is showing a notice. */
  "activity-error": CustomEvent<{ kind: string; message: string }>;
}

export interface ActivityElement extends HTMLElement {
  theme: "" | "light" | "dark";
  statusMap: StatusMap;
  /** Settles once the inputs set so far are on screen. It waits for a long search, but not for the service. */
  readonly updateComplete: Promise<void>;
}

export interface ActivityBadgeElement extends ActivityElement {
  run: JsonInput;
}

interface RunSettings {
  timeZone: string;
  conversationUrl: string;
  logsUrl: string;
  actions: string;
  fetcher: Fetcher | null | undefined;
}

export interface ActivityRunElement extends ActivityBadgeElement, RunSettings {}

export interface ActivityLogElement extends ActivityElement, RunSettings {
  runs: JsonInput;
  resultSchema: JsonInput;
  place: JsonInput;
  src: string;
  runId: string;
  filter: string;
  query: string;
  cause: string;
  view: "" | "log" | "results";
  sort: string;
  /** The runs that match, after a poll and loading any that are not yet loaded. */
  exportRuns(format: "csv" | "json"): Promise<Blob>;
  /** Polls the service at once. */
  refresh(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "activity-log": ActivityLogElement;
    "activity-row": ActivityRunElement;
    "activity-details": ActivityRunElement;
    "activity-badge": ActivityBadgeElement;
  }
  interface GlobalEventHandlersEventMap extends ActivityEvents {}
}
