import type { z } from "zod";
import type { Access } from "../http/access.ts";

/** What a client may ask on a socket, by event. As with a route, a reply holds only what its schema names. */
export type SocketRequests = Record<
  string,
  {
    access?: Access;
    /** On a private site, a request with no `access` is for members unless it has this. */
    admitsOutsiders?: true;
    /** It is sent many times a second and decides nothing, so its caller is not looked up. */
    isVolatile?: true;
    input: z.ZodType;
    reply: z.ZodType<object>;
  }
>;

export type Acknowledgement<Reply> =
  ({ ok: true } & Reply) | { ok: false; error: string; code: string; fields?: Record<string, string> };

/** `z.input` would allow anything for a field that cleans what was typed, so a client sends what the schema gives. */
export type InputOf<Request extends SocketRequests[string]> = Partial<z.output<Request["input"]>>;
export type ReplyOf<Request extends SocketRequests[string]> = Acknowledgement<z.output<Request["reply"]>>;
