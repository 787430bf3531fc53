import { noContent } from "#platform/public/contract.ts";
import { type Api, callerOf, toRefusal } from "#platform/public/http.ts";
import { readerOf } from "#platform/public/server.ts";
import { confirmRecently } from "../../accounts/server/confirmation.ts";
import type { Accounts } from "../../accounts/server/context.ts";
import { visitorOf } from "../../accounts/server/routes/cookies.ts";
import { confirmBody, departure, linkBody, ownSso, policyBody, policyReply, ssoSetup } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { describeOwn, linkOf, removeLink, requirePassword } from "./links.ts";
import { hasPublicProvider, loadPolicy, savePolicy } from "./policy.ts";
import type { Provider } from "./provider.ts";
import { refusal } from "./refusals.ts";
import { beginTrip, redirectUriOf } from "./trips.ts";

export function memberRoutes(api: Api, accounts: Accounts, provider: Provider): void {
  const { store } = accounts;
  const tags = ["Account"];
  const config = { access: "user" } as const;

  api.get(
    "/api/user/sso",
    { config, schema: { tags, summary: "The caller's single sign-on", response: { 200: ownSso } } },
    (request) => describeOwn(accounts, callerOf(request)),
  );

  api.post(
    "/api/user/sso/link",
    {
      config: { ...config, ignoresKey: true },
      schema: { tags, summary: "Begin to link the account", body: linkBody, response: { 200: departure } },
    },
    async (request, reply) => {
      const { id: userId, deviceId } = callerOf(request);
      if (await linkOf(store, accounts, userId)) throw refusal("sso/has-link");
      const visitor = await visitorOf(accounts, request);
      const confirmed = await confirmRecently(accounts, visitor, userId, request.body.password);
      const errand = { kind: "link", userId, deviceId } as const;
      return { url: await beginTrip(accounts, provider, reply, { wishes: {}, errand }, confirmed) };
    },
  );

  api.post(
    "/api/user/sso/confirm",
    {
      config: { ...config, ignoresKey: true },
      schema: {
        tags,
        summary: "Begin to sign in again, in place of giving a password that the account lacks",
        body: confirmBody,
        response: { 200: departure },
      },
    },
    async (request, reply) => {
      const { id: userId, deviceId } = callerOf(request);
      if (!(await linkOf(store, accounts, userId))) throw refusal("sso/no-link");
      const errand = { kind: "confirm", userId, deviceId } as const;
      return { url: await beginTrip(accounts, provider, reply, { wishes: request.body, errand }) };
    },
  );

  api.delete(
    "/api/user/sso",
    { config, schema: { tags, summary: "Unlink the account", body: linkBody, response: { 204: noContent } } },
    async (request, reply) => {
      const { id } = callerOf(request);
      await requirePassword(store, id);
      const visitor = await visitorOf(accounts, request);
      const confirmed = await confirmRecently(accounts, visitor, id, request.body.password);
      await removeLink(accounts, id, confirmed);
      return reply.code(204).send();
    },
  );
}

export function adminRoutes(api: Api, accounts: Accounts, provider: Provider): void {
  const tags = ["Admin"];
  const config = { access: "admin" } as const;

  api.get(
    "/api/admin/sso",
    {
      config: { ...config, page: PAGES.admin },
      schema: {
        tags,
        summary: "How single sign-on is set up, and whether it works",
        response: { 200: ssoSetup },
      },
    },
    async (request) => ({
      ...(await loadPolicy(accounts)),
      issuer: accounts.settings.OIDC_ISSUER ?? null,
      isPublic: hasPublicProvider(accounts.settings),
      redirectUri: redirectUriOf(accounts, request),
      problem: await provider.check().then(
        () => null,
        (error) => readerOf(request).t(toRefusal(error, accounts.log).text),
      ),
    }),
  );

  api.put(
    "/api/admin/sso",
    {
      config,
      schema: {
        tags,
        summary: "Choose who gets an account by single sign-on",
        body: policyBody,
        response: { 200: policyReply },
      },
    },
    (request) => savePolicy(accounts, callerOf(request), request.body),
  );
}
