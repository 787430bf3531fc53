import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { choice, id, noContent, optional } from "#platform/public/contract.ts";
import { type Api, callerOf } from "#platform/public/http.ts";
import { codeSavedBody, editBody, editReply, ownUser, passwordBody } from "../../contract.ts";
import { drawFacePortrait } from "../../rules/face.ts";
import { drawAvatar } from "../avatar.ts";
import { confirmPassword } from "../confirmation.ts";
import type { Accounts } from "../context.ts";
import { deleteAccount } from "../deletion.ts";
import { editProfile, noteCodeSaved, renewRecoveryCode } from "../profile.ts";
import { loadUser, toOwnUser } from "../users.ts";
import { setCookies, visitorOf } from "./cookies.ts";

const tags = ["Account"];
const config = { access: "player" } as const;

/** Then the reply holds a recovery code. */
function changesPassword({ body }: FastifyRequest): boolean {
  return editBody.parse(body).newPassword !== undefined;
}

export function profileRoutes(api: Api, accounts: Accounts): void {
  for (const path of ["/api/user", "/api/user/edit"]) {
    api.get(
      path,
      {
        config: { access: "session" },
        schema: { tags, summary: "The caller", response: { 200: ownUser } },
      },
      async (request) => toOwnUser(await loadUser(accounts.store, callerOf(request).id)),
    );
  }

  api.put(
    "/api/user/edit",
    {
      config: { ...config, ignoresKey: changesPassword },
      schema: { tags, summary: "Edit the account", body: editBody, response: { 200: editReply } },
    },
    async (request) =>
      editProfile(accounts, await visitorOf(accounts, request), callerOf(request), request.body),
  );

  api.post(
    "/api/user/recovery-code",
    {
      config: { access: "user", ignoresKey: true },
      schema: {
        tags,
        summary: "Replace the recovery code",
        body: passwordBody,
        response: { 200: z.object({ recoveryCode: z.string() }) },
      },
    },
    async (request) => {
      const caller = callerOf(request);
      const visitor = await visitorOf(accounts, request);
      const confirmed = await confirmPassword(accounts, visitor, caller.id, request.body.password);
      return { recoveryCode: await renewRecoveryCode(accounts, caller.id, confirmed) };
    },
  );

  api.post(
    "/api/user/recovery-code/saved",
    {
      config: { access: "user" },
      schema: {
        tags,
        summary: "Say that the recovery code is saved",
        body: codeSavedBody,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await noteCodeSaved(accounts, callerOf(request).id, request.body.recoveryCode);
      return reply.code(204).send();
    },
  );

  api.delete(
    "/api/user/delete",
    {
      config: { access: "session", ignoresKey: true },
      schema: {
        tags,
        summary: "Delete the account and all its data",
        body: passwordBody,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      const caller = callerOf(request);
      const confirmed = caller.guest
        ? undefined
        : await confirmPassword(
            accounts,
            await visitorOf(accounts, request),
            caller.id,
            request.body.password,
          );
      await deleteAccount(accounts, caller.id, confirmed);
      setCookies(accounts, reply, undefined);
      return reply.code(204).send();
    },
  );

  api.get(
    "/api/avatars/:id",
    {
      config: { subject: { kind: "user", param: "id" } },
      schema: {
        tags,
        summary: "A user's generated picture, as SVG",
        params: z.object({ id }),
        querystring: z.object({
          kind: optional(choice(["helmet", "face"])).describe("`face` is the one that parties show"),
        }),
      },
    },
    ({ params, query }, reply) =>
      reply
        .type("image/svg+xml")
        .header("cache-control", "public, max-age=604800")
        .send((query.kind === "face" ? drawFacePortrait : drawAvatar)(params.id)),
  );
}
