// What this benchmark borrows from the tests. Their code is not type-checked, so it is loaded by address and described here.
import type { APIRequestContext } from "@playwright/test";
import type { Server } from "#app/server.ts";
import type { Clock } from "#platform/clock.ts";
import type { Kit } from "#tests/support/kits.ts";

export type Method = "get" | "post" | "put" | "delete";
export type Client = Record<
  Method,
  (url: string, body?: object) => Promise<{ status: number; body?: { items?: { id: string }[] } }>
>;
export type Member = Client & { token: string; user: { id: string; username: string } };
export type BusyMember = Member & { things: Record<string, unknown> };

export interface Site extends Client {
  signUp(username: string, more?: object): Promise<Member>;
  logIn(username: string): Promise<Member>;
  promote(member: Member, role: string): Promise<Member>;
  listen(): Promise<string>;
}

export interface Route {
  /** Such as `GET /races/{id}`. */
  name: string;
  method: Method;
  path: string;
  operation: {
    parameters?: { name: string; in: string; schema?: { enum?: string[] } }[];
    requestBody?: { content: Record<string, { schema?: { required?: string[] } }> };
  };
}

function load<Module>(file: string): Promise<Module> {
  return import(new URL(`../../tests/support/${file}`, import.meta.url).href);
}

export function loadKits() {
  return load<{
    kits: Record<string, Kit>;
    busyMember(site: Site, username: string): Promise<BusyMember>;
    gather(what: "fields", member: BusyMember): Record<string, string[]>;
    pathWith(path: string, member: BusyMember): string;
    listRoutes(site: Site): Promise<Route[]>;
  }>("belongings.ts");
}

export function loadSite() {
  return load<{
    PASSWORD: string;
    stoppedClock(start: number): Clock;
    driveSite(current: () => Server, clock: Clock): Site;
  }>("site.ts");
}

export function loadAddresses() {
  return load<{
    FOR_VISITORS: string[];
    leaveMarkup(request: APIRequestContext, admin: object): Promise<Record<string, string[]>>;
  }>("page-addresses.ts");
}
