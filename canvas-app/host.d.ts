// The part of Agent Canvas's app interface (version 1) that this app uses.

export interface Host {
  registerPage(id: string, mount: (page: { container: HTMLElement }) => () => void): () => void;
  navigate(path: string): void;
  agentServer: {
    /** Adds the backend's origin and key, and parses JSON. An error has `status` and `response`. */
    request(request: {
      method?: string;
      path: string;
      body?: unknown;
      headers?: Record<string, string>;
    }): Promise<unknown>;
  };
}

declare global {
  var __AGENT_CANVAS_BASE_PATH__: string | undefined;
}
