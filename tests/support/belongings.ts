import duels from "./duels-kit.ts";
import events from "./events-kit.ts";
import groups from "./groups-kit.ts";
import { discover, type Kit } from "./kits.ts";
import lists from "./lists-kit.ts";
import live from "./live-kit.ts";
import parties from "./parties-kit.ts";
import platform from "./platform-kit.ts";
import playlists from "./playlists-kit.ts";
import { body } from "./site.ts";
import sso from "./sso-kit.ts";

export const kits: Record<string, Kit> = {
  platform,
  ...(await discover("kit.ts")),
  events,
  duels,
  groups,
  lists,
  live,
  parties,
  playlists,
  sso,
};

/** A new member with one of everything that the site stores. `things` holds those, by the name of their kit. */
export async function busyMember(site, username, more = {}) {
  const member = await site.signUp(username, more);
  const things = {};
  for (const [name, kit] of Object.entries(kits)) things[name] = await kit.play(site, member);
  return { ...member, things };
}

/** What all the kits say about a busy member's things, in one object. */
export function gather(what: "parameters" | "fields", { things, user }) {
  return Object.assign({}, ...Object.entries(kits).map(([name, kit]) => kit[what]?.(things[name], user)));
}

/** A route's path, with the ids of that member's things in it. */
export function pathWith(path, member) {
  const values = gather("parameters", member);
  return path.replace(/\{\w+\}/g, (parameter, at) => {
    const end = at + parameter.length;
    const forRoute = path.includes("{", end) ? undefined : values[path];
    return encodeURIComponent(forRoute ?? values[path.slice(0, end)] ?? "none");
  });
}

/** Every route of the OpenAPI document. */
export async function listRoutes(site) {
  const { paths } = body(await site.get("/openapi.json"));
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      method,
      path,
      operation,
    })),
  );
}
