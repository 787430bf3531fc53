import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "undici";
import { must } from "#kernel/must.ts";
import { sum } from "#kernel/numbers.ts";
import { MOVE_HEADERS, pageHeaders } from "./page-headers.ts";
import type { Measured } from "./processes.ts";

interface Sending {
  method?: string;
  body?: object;
  token?: string;
  headers?: Record<string, string>;
}

/** For a request that must succeed. One with a body is a POST, unless it says otherwise. */
export async function request<Reply>(
  url: string,
  { body, method = body && "POST", token, headers }: Sending,
): Promise<Reply> {
  const reply = await fetch(url, {
    method,
    body: JSON.stringify(body),
    headers: { ...headers, ...(token && pageHeaders(url, { token }, method ?? "GET")) },
  });
  if (!reply.ok) throw new Error(`${url} answered ${reply.status}: ${await reply.text()}`);
  return reply.json();
}

/** One player's part of a round: moves for one game, to be sent in order. */
export interface Script {
  token: string;
  userId?: string;
  path: string;
  bodies: string[];
  /** As a program that sends no `Prefer`. */
  wantsWholeTable?: true;
}

/** On a connection of its own. Every reply must be a 200 with the next version. Gives how long each took. */
export async function playScript(
  url: string,
  { path, bodies, wantsWholeTable, ...player }: Script,
  before?: (version: number) => Promise<unknown>,
): Promise<number[]> {
  const client = new Client(url);
  const times: number[] = [];
  for (const [version, body] of bodies.entries()) {
    if (before) await before(version);
    const headers = { ...pageHeaders(url, player), ...(!wantsWholeTable && MOVE_HEADERS) };
    const from = performance.now();
    const reply = await client.request({ method: "PUT", path, headers, body });
    const text = await reply.body.text();
    times.push(performance.now() - from);
    if (reply.statusCode !== 200 || !text.includes(`"version":${version + 1},`))
      throw new Error(`A move got ${text}`);
  }
  await client.close();
  return times;
}

export interface Cost {
  cpuMicroseconds: number;
  perSecond: number;
}

export async function costOf(
  servers: Pick<Measured, "cpu">[],
  amount: number,
  load: () => Promise<unknown>,
): Promise<Cost> {
  const cpu = async (): Promise<number> => sum(await Promise.all(servers.map((server) => server.cpu())));
  const [cpuBefore, from] = [await cpu(), performance.now()];
  await load();
  const seconds = (performance.now() - from) / 1000;
  return { cpuMicroseconds: ((await cpu()) - cpuBefore) / amount, perSecond: amount / seconds };
}

/** Plays all scripts at once, shared out among the servers. */
export function runLoad(servers: Measured[], scripts: Script[]): Promise<Cost> {
  return costOf(servers, sum(scripts.map(({ bodies }) => bodies.length)), () =>
    Promise.all(scripts.map((script, at) => playScript(must(servers[at % servers.length]).url, script))),
  );
}

export function describe({ cpuMicroseconds, perSecond }: Cost): string {
  return `${Math.round(cpuMicroseconds)} µs of CPU, ${Math.round(perSecond)}/s`;
}

export function until(time: number): Promise<void> {
  return sleep(Math.max(0, time - performance.now()));
}
