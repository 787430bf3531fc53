import type {
  FastifyBaseLogger,
  FastifyInstance,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Access, Caller, Subject } from "./access.ts";
import type { LocalNetwork } from "./local-network.ts";

/** Fastify, with requests and replies typed by the zod schemas on each route. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

declare module "fastify" {
  interface FastifyContextConfig {
    /** Who may call the route; by default anyone. It is checked before the body is read. */
    access?: Access;
    /** On a private site, those who are no members may call it too. Every other route gives them a 401. */
    admitsOutsiders?: true | ((request: FastifyRequest) => boolean);
    /** What the route is about, and the parameter that has its id. Without one, it lies outside every scope. */
    subject?: { kind: Exclude<Subject["kind"], "asset">; param: string } | { kind: "asset" };
    /** Players call it every second or so, so a logout or a suspension in another process may take half a second to reach it. */
    isFrequent?: true;
    /** Where a browser that opens the route is sent. It may use the route's parameters. */
    page?: string;
    /** The status for input that fails the route's schema; by default 400. */
    badInputStatus?: number;
    /** `Idempotency-Key` has no effect: the reply holds a secret, which must not be stored, or ends the caller's login. */
    ignoresKey?: boolean | ((request: FastifyRequest) => boolean);
  }

  interface FastifyInstance {
    network: LocalNetwork;
  }

  interface FastifyRequest {
    caller: Caller | undefined;
  }
}
