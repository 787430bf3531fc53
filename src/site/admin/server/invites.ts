import { msg } from "#kernel/messages.ts";
import { noContent, idParams as params } from "#platform/public/contract.ts";
import { type Api, badInput, callerOf, mapList, readList, sharedOriginOf } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Fact, type Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { newId } from "#platform/public/store.ts";
import { type Invite, invites } from "../../accounts/server/collections.ts";
import { stateOf } from "../../accounts/server/invites.ts";
import { refusal } from "../../accounts/server/refusals.ts";
import { holdAdmin } from "../../accounts/server/roles.ts";
import { hashCode, newCode } from "../../accounts/server/secrets.ts";
import { type Actor, audit } from "../../audit/log.ts";
import {
  type InviteView,
  inviteList,
  invitesQuery,
  inviteView,
  type NewInvite,
  newInvite,
} from "../contract.ts";

const act = defineFacts({
  "accounts/invited": "Made the invitation {start}…",
  "accounts/invited:labelled": "Made the invitation {start}… ({label})",
  "accounts/invite-revoked": "Revoked the invitation {start}…",
  "accounts/invite-revoked:labelled": "Revoked the invitation {start}… ({label})",
});

const tags = ["Admin"];
const config = { access: "admin" } as const;

/** 75 bits, which can still be typed from a whiteboard. */
const CODE_GROUPS = 3;

function toView(invite: Invite, origin: string, now: number): InviteView {
  const { id, code, label, uses = null, used, expiresAt, createdAt } = invite;
  return {
    id,
    code,
    url: `${origin}/signup?invite=${code}`,
    label,
    uses,
    used,
    state: stateOf(invite, now),
    expiresAt: expiresAt === undefined ? null : isoDate(expiresAt),
    date: isoDate(createdAt),
  };
}

/** The log is no place for the whole code. */
function actOn({ code, label }: Invite, action: "accounts/invited" | "accounts/invite-revoked"): Fact {
  return act(label ? `${action}:labelled` : action, { start: code.split("-")[0], label });
}

function addInvite(
  { store, clock }: Services,
  actor: Actor,
  form: NewInvite,
  origin: string,
): Promise<InviteView> {
  const [code, now] = [newCode(CODE_GROUPS), clock.now()];
  const expiresAt = form.expiresAt === undefined ? undefined : Date.parse(form.expiresAt);
  if (expiresAt !== undefined && expiresAt <= now)
    throw badInput({ expiresAt: msg("That time has passed.") });
  const invite: Invite = {
    id: newId(),
    code,
    codeHash: hashCode(code),
    label: form.label ?? "",
    uses: form.uses,
    used: 0,
    expiresAt,
    createdAt: now,
    madeBy: actor.id,
  };
  return commitChange(store, invite.id, async (tx) => {
    await holdAdmin(tx, actor);
    await tx.insert(invites, invite);
    await audit(tx, actor, now, actOn(invite, "accounts/invited"));
    return toView(invite, origin, now);
  });
}

function revokeInvite({ store, clock }: Services, actor: Actor, id: string): Promise<void> {
  return commitChange(store, id, async (tx) => {
    const invite = await tx.get(invites, id);
    if (!invite) throw refusal("accounts/no-such-invite");
    await tx.delete(invites, { id });
    await audit(tx, actor, clock.now(), actOn(invite, "accounts/invite-revoked"));
  });
}

export function inviteRoutes(api: Api, services: Services): void {
  const { store, settings, clock } = services;

  api.post(
    "/api/admin/invites",
    {
      config,
      schema: { tags, summary: "Make an invitation", body: newInvite, response: { 201: inviteView } },
    },
    async (request, reply) => {
      const origin = sharedOriginOf(request, settings);
      return reply.code(201).send(await addInvite(services, callerOf(request), request.body, origin));
    },
  );

  api.get(
    "/api/admin/invites",
    {
      config,
      schema: { tags, summary: "The invitations", querystring: invitesQuery, response: { 200: inviteList } },
    },
    async (request) => {
      const list = await readList(store, invites, {}, { ...request.query, by: "createdAt" });
      return mapList(list, (invite) => toView(invite, sharedOriginOf(request, settings), clock.now()));
    },
  );

  api.delete(
    "/api/admin/invites/:id",
    {
      config,
      schema: {
        tags,
        summary: "Revoke an invitation. The accounts that it made stay",
        params,
        response: { 204: noContent },
      },
    },
    async (request, reply) => {
      await revokeInvite(services, callerOf(request), request.params.id);
      return reply.code(204).send();
    },
  );
}
