import type { ComponentType } from "react";

export interface StaffTool {
  label: string;
  text: string;
  to: string;
}

type Facts = Record<string, string | number>;

/** How the notices with one code are shown. */
export interface NoticeKind {
  /** `count` is that of the unread notices with the same code and link. */
  words(values: Facts, count: number): { title: string; quote?: string; action: string };
  /** Where it may pop up, besides the site's own quiet pages. Leave out games and forms, which it would cover. */
  pages?: RegExp;
  /** Whether this page shows what it tells of, so that it counts as read. */
  isSeenAt?(location: { pathname: string; search: string }, notice: { link: string; values: Facts }): boolean;
  /** It counts as read after some seconds on the screen. Others stay until they are opened or closed. */
  isPassing?: true;
  /** The queries that its arrival outdates. */
  refreshes?: string[];
}

/** A way to play, on the home page. */
export interface HomeTile {
  /** Marked with `msg`. */
  title: string;
  /** Where a tap leads if there is no `start`, or if that fails. */
  to: string;
  /** Begins a game for the page's player, who may just have become a guest, and gives its address. */
  start?(): Promise<string>;
  /** The address of a moment of play, from `npm run tile-pictures`. */
  picture: string;
}

/** How a feature plugs into the web app. Its components are `lazy`, so its code loads when it is opened. */
export interface WebPart {
  routes: Record<string, ComponentType>;
  /** Those of its paths that a private site shows to anyone. The rest lead to the login page. */
  openPaths?: string[];
  navigation?: { label: string; to: string };
  /** Its line in the home page's list of games, which leads where `navigation` does. All three are marked with `msg`. */
  card?: { title: string; blurb: string; action: string };
  /** Its picture, twice as wide as high, for events and for players' pages. */
  Art?: ComponentType;
  /** In the navigation bar of every page, for those with an account. */
  HeaderItem?: ComponentType;
  /** Beside every page. It outlives them, and draws nothing of its own. */
  Companion?: ComponentType;
  /** On the home page. */
  tiles?: HomeTile[];
  /** At the top of the home page, also for visitors: a `WaitingItem` for each thing that waits for this person. */
  Waiting?: ComponentType;
  /** On the home page, below the tiles. */
  HomeSection?: ComponentType;
  /** Shown on My Profile. */
  ProfileSection?: ComponentType;
  /** Shown on every player's public page, whose path has the `username`. */
  PlayerSection?: ComponentType;
  /** Shown on a group's page. */
  GroupSection?: ComponentType<{ group: { id: string; mayLead: boolean } }>;
  /** By code. */
  notices?: Record<string, NoticeKind>;
  /** Where `/admin` leads moderators. */
  staffTools?: StaffTool[];
  /** Runs once when the site is loaded, at any page. */
  onLoad?(): void;
}

/** Pairs each path of a part's table of pages with its component. Leaving one out is a type error. */
export function routesOf<Name extends string>(
  paths: Record<Name, string>,
  components: Record<NoInfer<Name>, ComponentType>,
): WebPart["routes"] {
  const routes: WebPart["routes"] = {};
  for (const name in paths) routes[paths[name]] = components[name];
  return routes;
}
