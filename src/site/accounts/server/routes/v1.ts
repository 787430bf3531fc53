import { z } from "zod";
import { line, noContent } from "#platform/public/contract.ts";
import { type Api, callerOf, Refusal, readCookie } from "#platform/public/http.ts";
import { publicUser, v1Login, v1NameBody, v1SessionBody, v1UserBody } from "../../contract.ts";
import type { User } from "../collections.ts";
import type { Accounts } from "../context.ts";
import { logIn } from "../log-in.ts";
import { editProfile } from "../profile.ts";
import { logOut } from "../sessions.ts";
import { signUp } from "../sign-up.ts";
import { loadUser, requirePlayer, toPublicUser } from "../users.ts";
import { setCookies, visitorOf } from "./cookies.ts";

const tags = ["Signing in (v1)"];

type Name = Pick<User, "name" | "lastName">;

/** A part that is left out stays as it was, and a blank one goes. A name typed whole has its last word as its last name. */
function withParts(
  { name, lastName = name.match(/ (\S+)$/)?.[1] ?? "" }: Name,
  given: z.output<typeof v1NameBody>,
): Name {
  const { first_name = name.slice(0, name.length - lastName.length).trim(), last_name = lastName } = given;
  return { name: [first_name, last_name].filter(Boolean).join(" "), lastName: last_name ?? "" };
}

/** This family answers 400 for a name that is taken, and has its own name for the e-mail field. */
function refuseAsBadField(error: unknown): never {
  if (!(error instanceof Refusal) || error.status !== 409) throw error;
  const field = error.details.fields?.email ? "primary_email" : "username";
  throw new Refusal(400, error.code, error.text, { fields: { [field]: error.text } });
}

export function v1Routes(api: Api, accounts: Accounts): void {
  api.post(
    "/v1/user",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "Sign up",
        body: v1UserBody,
        response: { 201: v1Login.extend({ recoveryCode: z.string() }) },
      },
    },
    async (request, reply) => {
      const { username, primary_email: email, password, remember, signupCode, invite } = request.body;
      const form = {
        username,
        email,
        password,
        remember,
        signupCode,
        invite,
        ...withParts({ name: "" }, request.body),
      };
      const login = await signUp(accounts, await visitorOf(accounts, request), form).catch(refuseAsBadField);
      setCookies(accounts, reply.code(201), login);
      return { username, primary_email: email, recoveryCode: login.recoveryCode };
    },
  );

  api.get(
    "/v1/user/:username",
    {
      schema: {
        tags,
        summary: "A public profile",
        params: z.object({ username: line() }),
        response: { 200: publicUser },
      },
    },
    async ({ params, caller }) => toPublicUser(await requirePlayer(accounts.store, params.username, caller)),
  );

  api.put(
    "/v1/user",
    {
      config: { access: "player" },
      schema: {
        tags,
        summary: "Set the name, from the parts given",
        body: v1NameBody,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const name = withParts(await loadUser(accounts.store, caller.id), request.body);
      await editProfile(accounts, await visitorOf(accounts, request), caller, name);
      return reply.code(204).send();
    },
  );

  api.post(
    "/v1/session",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: { tags, summary: "Log in", body: v1SessionBody, response: { 200: v1Login } },
    },
    async (request, reply) => {
      const { username: name, ...rest } = request.body;
      const login = await logIn(accounts, await visitorOf(accounts, request), { name, ...rest });
      setCookies(accounts, reply, login);
      return { username: login.user.username, primary_email: login.user.email };
    },
  );

  api.delete(
    "/v1/session",
    {
      config: { ignoresKey: true, admitsOutsiders: true },
      schema: {
        tags,
        summary: "Log out",
        response: { 200: z.object({}).describe("Nobody was logged in"), 204: noContent },
      },
    },
    async ({ caller, headers }, reply) => {
      const wasLoggedIn = await logOut(accounts, caller, readCookie(headers, "deviceToken"));
      setCookies(accounts, reply, undefined);
      return wasLoggedIn ? reply.code(204).send() : {};
    },
  );
}
