// What the shared tests need to know about a feature lies in its `testing` folder, where they find it by themselves.
import { existsSync, readdirSync } from "node:fs";

export type Access = "visitor" | "guest" | "user" | "moderator" | "admin" | "owner";

/** The default export of `testing/kit.ts`, for the tests that drive the server. */
export interface Kit<Things = unknown> {
  /** Every route, as `GET /path`, under the least that a caller must be. Commas or line breaks part them. */
  access: Partial<Record<Access, string>>;
  /** The collections that a new site fills by itself. */
  starter?: string[];
  /** Leaves the member with one of everything that the feature stores. The functions below get what it returns. */
  play(site: unknown, member: unknown): Promise<Things>;
  /** Goes on from `play`, as an admin, and sends each of its POST, PUT and DELETE routes a request that succeeds. */
  changeEverything?(site: unknown, member: unknown, things: Things): Promise<unknown>;
  /** Goes on from `play`, and sends each of its socket requests. `ask` gives the answer, which must be a success. */
  askEverything?(ask: (event: string, input?: object) => Promise<unknown>, things: Things): Promise<unknown>;
  /** Values for path parameters, each under the path up to it. A route's whole path overrides that for its last one. */
  parameters?(things: Things, user: { id: string; username: string }): Record<string, string>;
  /** A body that all its `owner` routes accept, so that a 400 never stands in for a 403. */
  validBody?(things: Things): object;
  /** The routes that take a picture in place of that body. */
  uploads?: string[];
  /** Files that its routes take, for the fuzzer to damage. */
  files?: (string | Uint8Array)[];
  /** The routes, besides those that delete, after which the things are of no more use. */
  usesUp?: string[];
  /** Values that exist, by the name of a body's field, which get the fuzzer past "not found". */
  fields?(things: Things): Record<string, string[]>;
}

export interface PageTools {
  /** A request as an admin of a demo site, which must succeed. Gives the reply's body. */
  send(method: string, path: string, data?: object): Promise<unknown>;
  /** Where the first entry of these boards leads. */
  leader(...boards: string[]): Promise<string>;
}

/**
 * The default export of `testing/pages.ts`, for the tour of every page. It puts markup in each of the feature's text
 * fields, and gives addresses for each of its pages that has a parameter.
 */
export type PageKit = (tools: PageTools) => Promise<Record<string, string[]>>;

const FEATURES = new URL("../../src/features/", import.meta.url);

/** The default export of that file, by the name of each feature that has it. */
export async function discover(file: "kit.ts" | "pages.ts") {
  const found: Record<string, unknown> = {};
  for (const feature of readdirSync(FEATURES).sort()) {
    const url = new URL(`${feature}/testing/${file}`, FEATURES);
    if (existsSync(url)) found[feature] = (await import(url.href)).default;
  }
  return found;
}
