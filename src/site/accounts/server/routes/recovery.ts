// The ways in that need no password: a recovery code, a reset link, and the first admin's link.
import { type Api, callerOf } from "#platform/public/http.ts";
import { firstAdminBody, linkBody, linkReply, ownUser, recoverBody, signUpReply } from "../../contract.ts";
import type { Accounts } from "../context.ts";
import { becomeFirstAdmin, checkSetupLink, signUpFirstAdmin } from "../first-admin.ts";
import { ownerOfLink, recover } from "../recovery.ts";
import { setCookies, visitorOf } from "./cookies.ts";

const tags = ["Signing in"];

export function recoveryRoutes(api: Api, accounts: Accounts): void {
  api.post(
    "/auth/recover",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "Set a new password with the recovery code or a reset link",
        body: recoverBody,
        response: { 200: signUpReply },
      },
    },
    async (request, reply) => {
      const login = await recover(accounts, await visitorOf(accounts, request), request.body);
      setCookies(accounts, reply, login);
      return login;
    },
  );

  api.post(
    "/auth/recover/check",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "Whose password a reset link would set",
        body: linkBody,
        response: { 200: linkReply },
      },
    },
    ({ body }) => ownerOfLink(accounts, body.token),
  );
}

export function setupRoutes(api: Api, accounts: Accounts): void {
  api.post(
    "/auth/setup",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "Sign up as the first admin, with the token that the server printed",
        body: firstAdminBody,
        response: { 201: signUpReply },
      },
    },
    async (request, reply) => {
      const login = await signUpFirstAdmin(accounts, await visitorOf(accounts, request), request.body);
      setCookies(accounts, reply.code(201), login);
      return login;
    },
  );

  api.post(
    "/auth/setup/check",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "Whether the first admin's link still works",
        body: linkBody,
        response: { 200: linkReply },
      },
    },
    ({ body }) => checkSetupLink(accounts, body.token).then(() => ({})),
  );

  api.put(
    "/auth/setup",
    {
      config: { access: "user" },
      schema: {
        tags,
        summary: "Become the first admin, with the token that the server printed",
        body: linkBody,
        response: { 200: ownUser },
      },
    },
    (request) => becomeFirstAdmin(accounts, callerOf(request), request.body.token),
  );
}
