import { lazy } from "react";
import type { WebPart } from "#platform/public/client.ts";

const Popup = lazy(() => import("./popup.tsx"));

export function noticesFor(parts: readonly WebPart[]): WebPart {
  const kinds = new Map(parts.flatMap(({ notices = {} }) => Object.entries(notices)));
  return { routes: {}, HeaderItem: () => <Popup kinds={kinds} /> };
}
