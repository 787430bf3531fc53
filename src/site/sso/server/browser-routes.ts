// The two addresses that a browser passes through, on its way to the provider and back.

import { fastifyCookie } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { msg, type Text } from "#kernel/messages.ts";
import { noContent } from "#platform/public/contract.ts";
import {
  type Api,
  asksForPage,
  type Caller,
  createRateLimit,
  Refusal,
  toRefusal,
} from "#platform/public/http.ts";
import { languageOf, translate } from "#platform/public/server.ts";
import { PAGES } from "../../accounts/pages.ts";
import { NOTICE_COOKIE, ownPath } from "../../accounts/rules/returning.ts";
import { confirmRecently } from "../../accounts/server/confirmation.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import { setCookies, visitorOf } from "../../accounts/server/routes/cookies.ts";
import { isFreshlyProven } from "../../accounts/server/sessions.ts";
import { startQuery, type Wishes } from "../contract.ts";
import { PAGES as OWN_PAGES } from "../pages.ts";
import { addLink, confirmLogin, linkOf } from "./links.ts";
import { holdNewcomer } from "./newcomers.ts";
import type { Provider } from "./provider.ts";
import { signIn } from "./sign-in.ts";
import { beginTrip, CALLBACK_PATH, endTrip, START_PATH } from "./trips.ts";

const tags = ["Signing in"];
const response = { 302: noContent };
/** HEAD, as a link checker sends it, must neither begin a trip nor use one up. */
const options = { config: { admitsOutsiders: true }, exposeHeadRoute: false } as const;
/** By address, with room for a class of 100 behind one router. */
export const TRIPS = { times: 1000, perSeconds: 600 };

/** A header holds ASCII only. */
function destinationOf({ next }: Partial<Wishes>): string {
  return ownPath(next)
    .toWellFormed()
    .replace(/[^!-~]+/g, encodeURIComponent);
}

export function browserRoutes(api: Api, accounts: Accounts, provider: Provider): void {
  const limit = createRateLimit(TRIPS, accounts.settings);

  /** The words go in a cookie, since in the address anyone could write them. */
  function sendBack(reply: FastifyReply, page: string, text: Text, isProblem: boolean): FastifyReply {
    const language = languageOf(reply.request.headers, accounts.site.record.language);
    const notice = JSON.stringify({ text: translate(language, text), isProblem });
    const cookie = fastifyCookie.serialize(NOTICE_COOKIE, notice, { path: "/", sameSite: "lax", maxAge: 60 });
    return reply.header("set-cookie", cookie).redirect(page);
  }

  /** A browser goes back to where it can try again, and is told why. A program gets the usual error. */
  function explain(
    reply: FastifyReply,
    error: unknown,
    { next, invite }: Partial<Wishes> = {},
  ): FastifyReply {
    const { request } = reply;
    if (!asksForPage(request)) throw error;
    const { code, text } = toRefusal(error, accounts.log);
    if (request.caller?.guest === false) return sendBack(reply, PAGES.editProfile, text, true);
    const query = new URLSearchParams({ ...(next && { next }), ...(invite && { invite }) });
    // Only the sign-up page has a field for the code.
    const needsCode = code === "auth/wrong-signup-code";
    if (needsCode) query.set("code", "");
    const page = needsCode ? PAGES.signup : PAGES.login;
    return sendBack(reply, query.size > 0 ? `${page}?${query}` : page, text, true);
  }

  /** A fresh login is enough for a player. Staff must have given their password again, as for any key that they hand out. */
  async function mayLink(request: FastifyRequest, { id, role, deviceId }: Caller): Promise<boolean> {
    if (role === "user" && (await isFreshlyProven(accounts, deviceId))) return true;
    return confirmRecently(accounts, await visitorOf(accounts, request), id, undefined).then(
      () => true,
      (error) => {
        if (error instanceof Refusal) return false;
        throw error;
      },
    );
  }

  async function leave(reply: FastifyReply, wishes: Wishes): Promise<FastifyReply> {
    const { caller, headers, ip } = reply.request;
    await limit(ip);
    if (!caller || caller.guest)
      return reply.redirect(await beginTrip(accounts, provider, reply, { wishes }));
    if (await linkOf(accounts.store, accounts, caller.id)) return reply.redirect(destinationOf(wishes));
    // A link is a new way into the account. Neither another site nor the next person at this computer may add one.
    const isOwnIdea = !["cross-site", "same-site"].includes(String(headers["sec-fetch-site"]));
    if (!isOwnIdea || !(await mayLink(reply.request, caller)))
      return sendBack(
        reply,
        PAGES.editProfile,
        msg("To link your account, give your password below."),
        false,
      );
    const errand = { kind: "link", userId: caller.id, deviceId: caller.deviceId } as const;
    return reply.redirect(await beginTrip(accounts, provider, reply, { wishes, errand }));
  }

  api.get(
    START_PATH,
    {
      ...options,
      schema: {
        tags,
        summary: "Leads to the single sign-on provider. A player who has just logged in links their account",
        querystring: startQuery,
        response,
      },
    },
    ({ query }, reply) => leave(reply, query).catch((error) => explain(reply, error, query)),
  );

  api.get(
    CALLBACK_PATH,
    { ...options, schema: { tags, summary: "Where the provider sends the browser back to", response } },
    async (request, reply) => {
      const answer = new URLSearchParams(request.url.replace(/^[^?]*/, ""));
      let wishes: Partial<Wishes> = {};
      try {
        const { errand, ...trip } = await endTrip(accounts, reply, answer.get("state") ?? "");
        wishes = trip.wishes;
        const person = await provider.identify(trip, answer);
        if (errand?.kind === "link") {
          await addLink(accounts, errand, person);
          return sendBack(reply, PAGES.editProfile, msg("Your account is linked."), false);
        }
        if (errand) {
          await confirmLogin(accounts, errand, person);
          return sendBack(
            reply,
            destinationOf(wishes),
            msg("Thank you. For ten minutes, you need no password."),
            false,
          );
        }
        const visitor = await visitorOf(accounts, request);
        const arrival = { visitor, person, wishes };
        const login = await signIn(accounts, arrival);
        if (!login) {
          await holdNewcomer(accounts, reply, arrival);
          return reply.redirect(OWN_PAGES.slip);
        }
        setCookies(accounts, reply, login);
        return reply.redirect(destinationOf(wishes));
      } catch (error) {
        return explain(reply, error, wishes);
      }
    },
  );
}
