import { idParams as params } from "#platform/public/contract.ts";
import { type Api, callerOf, mapList, readList, type Subject } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import { groups, publicUsers } from "#site/public/server.ts";
import { refusal } from "../../contests/server/context.ts";
import { groupPartyList, partiesQuery } from "../contract.ts";
import { isAdmitted, parties, roundOfContest, seatId, seats } from "./collections.ts";

/** To those outside its group, a party's rounds do not exist either. Nor do those of one that is still being erased. */
export async function requireVisible(
  { store }: Services,
  subject: Subject,
  userId: string | undefined,
): Promise<void> {
  const round = subject.kind === "contest" && roundOfContest(subject.id);
  const party = round && (await store.get(parties, round.partyId));
  if (party && (party.isDeleted || !(await isAdmitted(store, party, userId))))
    throw refusal("contests/not-found");
}

export function groupRoutes(api: Api, { store }: Services): void {
  api.get(
    "/api/groups/:id/parties",
    {
      config: { access: "user" },
      schema: {
        tags: ["Groups"],
        summary: "The parties that are for a group",
        params,
        querystring: partiesQuery,
        response: { 200: groupPartyList },
      },
    },
    async (request) => {
      const [groupId, userId] = [request.params.id, callerOf(request).id];
      await groups.requireMember(store, groupId, userId);
      const list = await readList(store, parties, { groupId }, { ...request.query, by: "createdAt" });
      const own = await store.getMany(
        seats,
        list.items.map(({ id }) => seatId(id, userId)),
      );
      const hosts = await publicUsers(store, [...new Set(list.items.map(({ hostId }) => hostId))]);
      return mapList(list, ({ id, code, createdAt, endedAt, hostId, rounds }) => {
        const [ended, state] = [endedAt !== undefined, own.get(seatId(id, userId))?.state];
        const door = ended || state === "removed" ? null : `/join/${code}`;
        return {
          id,
          date: isoDate(createdAt),
          ended,
          host: hosts.get(hostId)?.username ?? null,
          rounds: rounds.length,
          link: state === "playing" || state === "watching" ? `/party/${id}` : door,
        };
      });
    },
  );
}
