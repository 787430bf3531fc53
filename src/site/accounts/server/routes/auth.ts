import { z } from "zod";
import { must } from "#kernel/must.ts";
import { noContent } from "#platform/public/contract.ts";
import { type Api, readCookie, sessionToken } from "#platform/public/http.ts";
import {
  deviceBody,
  guestBody,
  linkBody,
  linkReply,
  logInBody,
  loginReply,
  ownUser,
  signUpBody,
  signUpReply,
  verifyBody,
} from "../../contract.ts";
import type { Accounts } from "../context.ts";
import { logIn } from "../log-in.ts";
import { refusal } from "../refusals.ts";
import { authenticate, logOut, renewSession, resumeSession } from "../sessions.ts";
import { checkInvite, joinAsGuest, signUp } from "../sign-up.ts";
import { loadUser, toOwnUser } from "../users.ts";
import { setCookies, visitorOf } from "./cookies.ts";

const tags = ["Signing in"];

/** These two families differ only in their paths, and in the status for a bad field. */
const FAMILIES = [
  { signUpPath: "/auth/signup", logInPath: "/auth/login", badInputStatus: 422 },
  { signUpPath: "/api/users/register", logInPath: "/api/users/login", badInputStatus: 400 },
];

export function signInRoutes(api: Api, accounts: Accounts): void {
  for (const { signUpPath, logInPath, badInputStatus } of FAMILIES) {
    api.post(
      signUpPath,
      {
        config: { badInputStatus, ignoresKey: true, admitsOutsiders: true },
        schema: { tags, summary: "Sign up", body: signUpBody, response: { 201: signUpReply } },
      },
      async (request, reply) => {
        const login = await signUp(accounts, await visitorOf(accounts, request), request.body);
        setCookies(accounts, reply.code(201), login);
        return login;
      },
    );

    api.post(
      logInPath,
      {
        config: { badInputStatus, ignoresKey: true, admitsOutsiders: true },
        schema: { tags, summary: "Log in", body: logInBody, response: { 200: loginReply } },
      },
      async (request, reply) => {
        const { username, email, ...rest } = request.body;
        const login = await logIn(accounts, await visitorOf(accounts, request), {
          name: must(username ?? email),
          ...rest,
        });
        setCookies(accounts, reply, login);
        return login;
      },
    );
  }

  for (const [path, page] of Object.entries({
    "/api/users/register": "/signup",
    "/api/users/login": "/login",
  })) {
    api.get(
      path,
      {
        config: { admitsOutsiders: true },
        schema: { tags, summary: `Leads to ${page}`, response: { 302: noContent } },
      },
      (_request, reply) => reply.redirect(page),
    );
  }

  api.post(
    "/auth/invite/check",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "Whether an invitation still works",
        body: linkBody,
        response: { 200: linkReply },
      },
    },
    async (request) => {
      await checkInvite(accounts, await visitorOf(accounts, request), request.body.token);
      return {};
    },
  );

  api.post(
    "/auth/guest",
    {
      config: { ignoresKey: true },
      schema: { tags, summary: "Log in as a new guest", body: guestBody, response: { 201: loginReply } },
    },
    async (request, reply) => {
      const login = await joinAsGuest(accounts, await visitorOf(accounts, request), request.body);
      setCookies(accounts, reply.code(201), login);
      return login;
    },
  );
}

export function sessionRoutes(api: Api, accounts: Accounts): void {
  api.post(
    "/auth/verify",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: { tags, summary: "Check a session token", body: verifyBody, response: { 204: noContent } },
    },
    async ({ body, headers }, reply) => {
      const token = body.token ?? sessionToken(headers);
      if (!token || !(await authenticate(accounts, token))) throw refusal("auth/invalid-token");
      return reply.code(204).send();
    },
  );

  api.post(
    "/auth/refresh",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "Get a new session for a device",
        body: deviceBody,
        response: { 200: loginReply },
      },
    },
    async ({ body, headers }, reply) => {
      const deviceToken = body.deviceToken ?? readCookie(headers, "deviceToken");
      const login = deviceToken && (await renewSession(accounts, deviceToken));
      if (!login) throw refusal("auth/device-expired");
      setCookies(accounts, reply, login);
      return login;
    },
  );

  api.post(
    "/auth/resume",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "Who the cookies belong to, if anyone, renewing the session when it has expired",
        response: { 200: z.object({ user: ownUser.nullable() }) },
      },
    },
    async ({ caller, headers }, reply) => {
      if (caller) return { user: toOwnUser(await loadUser(accounts.store, caller.id)) };
      const deviceToken = readCookie(headers, "deviceToken");
      const login = deviceToken ? await resumeSession(accounts, deviceToken) : undefined;
      if (login) setCookies(accounts, reply, login);
      return { user: login?.user ?? null };
    },
  );

  api.post(
    "/auth/logout",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "End the session and its device",
        body: deviceBody,
        response: { 204: noContent },
      },
    },
    async ({ caller, body, headers }, reply) => {
      await logOut(accounts, caller, body.deviceToken ?? readCookie(headers, "deviceToken"));
      setCookies(accounts, reply, undefined);
      return reply.code(204).send();
    },
  );
}
