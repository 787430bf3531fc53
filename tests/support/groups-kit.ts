import { users } from "#site/accounts/server/collections.ts";
import type { Kit } from "./kits.ts";
import { body } from "./site.ts";

export default {
  access: {
    user: `
      GET /api/groups, GET /api/groups/{id}, PUT /api/groups/{id}, DELETE /api/groups/{id}, GET /api/groups/{id}/candidates
      PUT /api/groups/{id}/members/{userId}, DELETE /api/groups/{id}/members/{userId}
      GET /api/groups/{id}/homework, GET /api/groups/{id}/homework.csv, GET /api/groups/{id}/parties`,
    moderator: "POST /api/groups",
  },
  async play(site, member) {
    const { role } = await site.server.services.store.get(users, member.user.id);
    await site.promote(member, "moderator");
    const group = body(await member.post("/api/groups", { name: "7b" }));
    await site.promote(member, role);
    return { group };
  },
  async changeEverything(site, member, { group }) {
    const path = `/api/groups/${group.id}`;
    const pupil = `${path}/members/${(await site.signUp("pupil")).user.id}`;
    body(await member.put(path, { name: "8b" }));
    body(await member.put(pupil, {}));
    body(await member.delete(pupil));
    body(await member.delete(path));
  },
  parameters: ({ group }, user) => ({
    "/api/groups/{id}": group.id,
    "/api/groups/{id}/members/{userId}": user.id,
  }),
  fields: ({ group }) => ({ groupId: [group.id] }),
} satisfies Kit;
