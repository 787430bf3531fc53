import { hash, timingSafeEqual } from "node:crypto";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Services } from "../services.ts";
import { tickLateness } from "../tick-lateness.ts";
import type { Api } from "./api.ts";
import { bearerToken } from "./credentials.ts";
import { Refusal } from "./refusal.ts";

function digest(text = ""): Buffer {
  return hash("sha256", text, "buffer");
}

/** This process's figures for Prometheus. Labels name routes, never paths, so they hold no user's text. */
export function serveMetrics(api: Api, { realtime, workers }: Services, token: string): void {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const requests = new Histogram({
    name: "pitstop_request_seconds",
    help: "The time to answer a request",
    labelNames: ["method", "route", "status"],
    buckets: [0.002, 0.01, 0.05, 0.25, 1, 5],
    registers,
  });
  const sockets = new Gauge({ name: "pitstop_sockets", help: "Open socket connections", registers });
  const waiting = new Gauge({
    name: "pitstop_worker_queue",
    help: "Tasks that wait for a worker",
    registers,
  });
  const lateness = new Histogram({
    name: "pitstop_live_tick_lateness_seconds",
    help: "How late the ticks of live rooms are",
    buckets: [1, 2, 3, 4, 5, 6, 8, 12, 16, 33, 100, 1000].map((ms) => ms / 1000),
    registers,
  });
  const noteLateness = (ms: unknown): void => lateness.observe(Number(ms) / 1000);
  tickLateness.subscribe(noteLateness);
  api.addHook("onClose", async () => void tickLateness.unsubscribe(noteLateness));

  api.addHook("onResponse", async ({ method, routeOptions }, { statusCode: status, elapsedTime }) => {
    requests.observe({ method, route: routeOptions.url ?? "none", status }, elapsedTime / 1000);
  });
  api.get("/metrics", { schema: { hide: true } }, async ({ headers }, reply) => {
    if (!timingSafeEqual(digest(bearerToken(headers)), digest(token)))
      throw new Refusal(401, "metrics/wrong-token", "Send METRICS_TOKEN as the bearer token.");
    sockets.set(realtime.connections);
    waiting.set(workers.waiting);
    return reply.type(register.contentType).send(await register.metrics());
  });
}
