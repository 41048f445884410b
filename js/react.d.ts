// JSX for React 19, which sets a custom element's properties and listens to its events by itself.

import type { HTMLAttributes, RefAttributes } from "react";
import type { ActivityElement, ActivityEvents } from "./types.d.ts";

type Listeners = { [Name in keyof ActivityEvents as `on${Name}`]?: (event: ActivityEvents[Name]) => void };
type Attributes = { [Name in "time-zone" | "conversation-url" | "logs-url"]?: string | undefined };
type Inputs<Element> = {
  [Name in Exclude<keyof Element, keyof HTMLElement | "updateComplete" | "exportRuns" | "refresh">]?:
    | Element[Name]
    | undefined;
};
type Props<Element extends ActivityElement> = HTMLAttributes<Element> &
  RefAttributes<Element> &
  Inputs<Element> &
  Attributes &
  Listeners;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "activity-log": Props<HTMLElementTagNameMap["activity-log"]> & { "run-id"?: string | undefined };
      "activity-row": Props<HTMLElementTagNameMap["activity-row"]>;
      "activity-details": Props<HTMLElementTagNameMap["activity-details"]>;
      "activity-badge": Props<HTMLElementTagNameMap["activity-badge"]>;
    }
  }
}
