import type { Socket } from "socket.io";
import type { z } from "zod";
import { toRefusal } from "../http/errors.ts";
import { createRateLimit } from "../http/rate-limit.ts";
import { parseInput } from "../http/validation.ts";
import type { Services } from "../services.ts";

const EVENTS_PER_SOCKET = { times: 600, perSeconds: 60 };

export type Answer = <Input>(
  socket: Socket,
  event: string,
  schema: z.ZodType<Input>,
  handle: (input: Input) => Promise<object | undefined>,
) => void;

/** An event takes one object, and is acknowledged with `{ ok: true, ... }` or `{ ok: false, error, code }`. */
export function createAnswerer({ settings, log }: Services): Answer {
  const limit = createRateLimit(EVENTS_PER_SOCKET, settings);
  return (socket, event, schema, handle) => {
    async function outcome(input: unknown): Promise<object> {
      try {
        await limit(socket.id);
        return { ok: true, ...(await handle(parseInput(schema, input ?? {}))) };
      } catch (error) {
        const { message, code, details } = toRefusal(error, log);
        return { ok: false, error: message, code, fields: details.fields };
      }
    }
    socket.on(event, async (...args: unknown[]) => {
      const acknowledge = typeof args.at(-1) === "function" ? args.pop() : undefined;
      const reply = await outcome(args[0]);
      if (typeof acknowledge === "function") acknowledge(reply);
    });
  };
}
