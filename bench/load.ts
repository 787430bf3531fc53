import autocannon from "autocannon";
import { must } from "#kernel/must.ts";
import type { Measured } from "./processes.ts";

/** One player's part of a round: moves for one game, to be sent in order. */
export interface Script {
  token: string;
  path: string;
  bodies: string[];
}

export interface Cost {
  cpuMicroseconds: number;
  perSecond: number;
}

/** Plays all scripts at once, a connection each. Every reply must be a 200 with the next version. */
export async function runLoad(server: Measured, scripts: Script[]): Promise<Cost> {
  const waiting = [...scripts];
  const amount = scripts.reduce((sum, { bodies }) => sum + bodies.length, 0);
  let good = 0;
  let lastReplyAt = 0;
  const cpuBefore = await server.cpu();
  let firstReplyAt: number | undefined;

  await autocannon({
    url: server.url,
    connections: scripts.length,
    amount,
    bailout: 1,
    setupClient(client) {
      const { token, path, bodies } = must(waiting.pop());
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      client.setRequests(
        bodies.map((body, version) => ({
          method: "PUT",
          path,
          headers,
          body,
          onResponse(status, reply) {
            if (status === 200 && reply.includes(`"version":${version + 1},`)) good++;
            lastReplyAt = performance.now();
            firstReplyAt ??= lastReplyAt;
          },
        })),
      );
    },
  });
  if (good !== amount) throw new Error(`Only ${good} of ${amount} replies were right.`);
  const seconds = (lastReplyAt - must(firstReplyAt)) / 1000;
  return { cpuMicroseconds: ((await server.cpu()) - cpuBefore) / amount, perSecond: amount / seconds };
}

export function describe({ cpuMicroseconds, perSecond }: Cost): string {
  return `${Math.round(cpuMicroseconds)} µs of CPU, ${Math.round(perSecond)}/s`;
}
