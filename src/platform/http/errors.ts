import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import type { ConnectionError, FastifyReply, FastifyRequest } from "fastify";
import { msg } from "#kernel/messages.ts";
import { readerOf } from "../languages/catalogues.ts";
import type { Log } from "../log.ts";
import { StoreUnavailable } from "../store/errors.ts";
import { logOutage } from "../store/outages.ts";
import { WorkersBusy } from "../workers/queue.ts";
import { MAX_BODY_BYTES } from "./bodies.ts";
import { httpRefusal, Refusal } from "./refusal.ts";

const MOST_BYTES_SKIPPED = 64 * 1024 * 1024;

export function tooLarge(what: "request" | "message", limit: number): Refusal {
  const kilobytes = limit / 1024;
  const size = kilobytes < 1024 ? `${kilobytes} KB` : `${kilobytes / 1024} MB`;
  const text =
    what === "request"
      ? msg("The request is too large. It may have at most {size}.", { size })
      : msg("The message is too large. It may have at most {size}.", { size });
  return new Refusal(413, "http/too-large", text);
}

/** What to tell the caller about anything thrown. A fault goes to the log, and its details nowhere else. */
export function toRefusal(error: unknown, log: Log, bodyLimit = MAX_BODY_BYTES): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof StoreUnavailable) {
    logOutage(log, error);
    return httpRefusal("store/unavailable", { retryAfter: 2 });
  }
  if (error instanceof WorkersBusy) return httpRefusal("workers/busy", { retryAfter: 2 });
  const status = error instanceof Error && "statusCode" in error ? Number(error.statusCode) : 500;
  if (status === 413) return tooLarge("request", bodyLimit);
  if (status < 500) return httpRefusal("http/malformed");
  log.error({ err: error }, "A request failed");
  return httpRefusal("http/fault");
}

export function sendRefusal(refusal: Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const { retryAfter, extra } = refusal.details;
  const status =
    refusal.status === 400 ? (request.routeOptions.config?.badInputStatus ?? 400) : refusal.status;
  // Hanging up on a client that is still sending would show it a broken pipe, and not this answer.
  if (Number(request.headers["content-length"]) <= MOST_BYTES_SKIPPED) reply.removeHeader("connection");
  if (retryAfter !== undefined) reply.header("retry-after", retryAfter);
  reply.code(status).send({ ...refusal.toReply(readerOf(request)), ...extra });
}

/** For what never became a request, such as one with oversized headers. */
export function answerBrokenRequest({ code: cause }: ConnectionError, socket: Socket): void {
  const { status, code, message } = httpRefusal(
    cause === "HPE_HEADER_OVERFLOW" ? "http/headers-too-large" : "http/malformed",
  );
  const body = JSON.stringify({ error: message, code });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Content-Type: application/json",
    `Content-Length: ${body.length}`,
    "X-Robots-Tag: noindex",
    "Connection: close",
  ];
  if (socket.writable) socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  socket.destroy();
}
