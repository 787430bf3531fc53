// The question that a newcomer is asked on the way back from the provider, while the site has unused slips.

import { type Api, createRateLimit } from "#platform/public/http.ts";
import { loginReply } from "../../accounts/contract.ts";
import { ownPath } from "../../accounts/rules/returning.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import { setCookies, visitorOf } from "../../accounts/server/routes/cookies.ts";
import { newcomerView, slipAnswer } from "../contract.ts";
import { TRIPS } from "./browser-routes.ts";
import { admitNewcomer, requireNewcomer, SLIP_PATH, setNewcomerCookie } from "./newcomers.ts";

const tags = ["Signing in"];
const config = { ignoresKey: true, admitsOutsiders: true } as const;

export function slipRoutes(api: Api, accounts: Accounts): void {
  const limit = createRateLimit(TRIPS, accounts.settings);

  api.post(
    `${SLIP_PATH}/check`,
    {
      config,
      schema: {
        tags,
        summary: "Who is back from the provider in this browser, and is being asked for their slip",
        response: { 200: newcomerView },
      },
    },
    async (request) => {
      const { profile, wishes } = await requireNewcomer(accounts, request);
      return { label: profile.label, next: ownPath(wishes.next) };
    },
  );

  api.post(
    SLIP_PATH,
    {
      config,
      schema: {
        tags,
        summary:
          "End a first single sign-on: in the account that a slip opens, or without one in a new account",
        body: slipAnswer,
        response: { 200: loginReply },
      },
    },
    async (request, reply) => {
      await limit(request.ip);
      const newcomer = await requireNewcomer(accounts, request);
      const login = await admitNewcomer(accounts, await visitorOf(accounts, request), newcomer, request.body);
      setNewcomerCookie(accounts, reply);
      setCookies(accounts, reply, login);
      return login;
    },
  );
}
