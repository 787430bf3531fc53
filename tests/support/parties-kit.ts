import type { Kit } from "./kits.ts";
import { body } from "./site.ts";

export default {
  access: {
    visitor: "POST /api/parties/join",
    guest: "GET /api/parties",
    user: "POST /api/parties",
    owner: `
      GET /api/parties/{id}, PUT /api/parties/{id}, GET /api/parties/{id}/standings.csv, POST /api/parties/{id}/end
      POST /api/parties/{id}/rounds, POST /api/parties/{id}/rounds/current/attempt, POST /api/parties/{id}/rounds/current/end
      GET /api/parties/{id}/addresses, DELETE /api/parties/{id}/players/{userId}`,
  },
  async play(site, member) {
    const [{ id: format }] = body(await site.get("/api/formats")).items;
    const { id, code } = body(await member.post("/api/parties", {}));
    body(await member.post("/api/parties/join", { code }));
    body(await member.post(`/api/parties/${id}/rounds`, { format }));
    body(await member.post(`/api/parties/${id}/rounds/current/end`));
    return { id, code, format };
  },
  async changeEverything(site, member, { id, format }) {
    const path = `/api/parties/${id}`;
    body(await member.put(path, { locked: true }));
    const { startsAt } = body(await member.post(`${path}/rounds`, { format }));
    site.clock.advance(Date.parse(startsAt) - site.clock.now());
    body(await member.post(`${path}/rounds/current/attempt`));
    body(await member.delete(`${path}/players/${member.user.id}`));
    body(await member.post(`${path}/end`));
  },
  async askEverything(ask, { id, code }) {
    await ask("party:watch", { partyId: id });
    await ask("party:progress", { progress: { score: 1 } });
    await ask("party:position", { position: [1, 2] });
    await ask("party:join", { code });
  },
  parameters: ({ id }, user) => ({ "/api/parties/{id}": id, "/api/parties/{id}/players/{userId}": user.id }),
  fields: ({ id, code }) => ({ code: [code], partyId: [id] }),
  usesUp: ["POST /api/parties/{id}/end"],
} satisfies Kit;
