import type { Socket } from "socket.io";
import type { z } from "zod";
import { must } from "#kernel/must.ts";
import { type Access, type Authenticate, type Caller, requireAccess } from "../http/access.ts";
import { toRefusal } from "../http/errors.ts";
import { createRateLimit } from "../http/rate-limit.ts";
import { parseInput } from "../http/validation.ts";
import { readerOf } from "../languages/catalogues.ts";
import type { Services } from "../services.ts";
import type { Acknowledgement, SocketRequests } from "./contract.ts";

const EVENTS_PER_SOCKET = { times: 600, perSeconds: 60 };

/** A handler for every request. One with an `access` is sure to get a caller. */
export type Handlers<Requests extends SocketRequests> = {
  [Event in keyof Requests]: (
    input: z.output<Requests[Event]["input"]>,
    caller: Requests[Event] extends { access: Access } ? Caller : Caller | undefined,
  ) => Promise<z.input<Requests[Event]["reply"]>>;
};

/** Any one of them. Its request's schema and access see to it that it gets what it expects. */
type Handler = { handle(input: unknown, caller: Caller | undefined): Promise<unknown> }["handle"];

/**
 * Gives a function that answers one socket's requests. The caller is looked up for each, since a session can end and
 * a role can change.
 */
export function createAnswerer<Requests extends SocketRequests>(
  services: Services & { authenticate: Authenticate },
  requests: Requests,
): (socket: Socket, handlers: Handlers<Requests>) => void {
  const limit = createRateLimit(EVENTS_PER_SOCKET, services.settings);
  return (socket, handlers) => {
    for (const [event, { access, admitsOutsiders, isVolatile, input, reply }] of Object.entries(requests)) {
      const handle: Handler = must(handlers[event]);
      async function outcome(given: unknown): Promise<Acknowledgement<object>> {
        try {
          await limit(socket.id);
          const { token } = socket.data;
          const caller = token && !isVolatile ? await services.authenticate(token, true) : undefined;
          if (access) requireAccess(caller, access);
          else if (services.privacy.isPrivate && !admitsOutsiders) requireAccess(caller, "user");
          const answer = await handle(parseInput(input, given ?? {}), caller);
          return { ok: true, ...reply.parse(answer) };
        } catch (error) {
          return { ok: false, ...toRefusal(error, services.log).toReply(readerOf(socket.handshake)) };
        }
      }
      socket.on(event, async (...args: unknown[]) => {
        const acknowledge = typeof args.at(-1) === "function" ? args.pop() : undefined;
        const answer = await outcome(args[0]);
        if (typeof acknowledge === "function") acknowledge(answer);
      });
    }
  };
}
