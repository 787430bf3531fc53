// What the site's page and a plug-in's sandboxed frame say to each other, and where that frame's files are.
import type { FormatView } from "../contests/contract.ts";
import type { Sound, Update } from "./game.ts";

/** The name of the feature that all plug-ins' formats belong to. */
export const PLUGINS_FEATURE = "plugins";

/** These stand beside the plug-in's own files. */
export const FRAME = { page: "~frame.html", script: "~frame.js" };

export function fileUrl({ url }: { url: string }, path: string): string {
  return url + path.split("/").map(encodeURIComponent).join("/");
}

export type PluginFacts = Pick<FormatView, "id" | "title"> & NonNullable<FormatView["plugin"]>;

export const SOUNDS: readonly Sound[] = [
  "count",
  "go",
  "tick",
  "lead",
  "finish",
  "out",
  "winner",
  "nobody",
  "tally",
  "shuffle",
  "roll",
];

export interface Look {
  /** CSS variables, and `color-scheme`. */
  properties: Record<string, string>;
  /** The site's `@font-face` rules. */
  fonts: string;
}

export type ToFrame =
  | { kind: "update"; isScreen: boolean; update: Omit<Update, "nameOf">; look: Look }
  | { kind: "answer"; id: number; value: unknown };

/** The page checks each of these, since the plug-in's code can send anything. */
export type FromFrame =
  | { kind: "ready" }
  | { kind: "act"; id: number; action: string; json: string | undefined }
  | { kind: "attachment"; id: number; key: string }
  | { kind: "height"; px: number }
  | { kind: "sound"; name: Sound };
