import { LIMITS } from "#play/parties/rules/limits.ts";
import type { Kit } from "./kits.ts";
import { body } from "./site.ts";

export default {
  access: {
    visitor: "POST /api/parties/join, GET /api/parties/door, GET /api/parties/demo, POST /api/parties/claim",
    guest: "GET /api/parties",
    user: "POST /api/parties",
    owner: `
      GET /api/parties/{id}, PUT /api/parties/{id}, GET /api/parties/{id}/standings.csv, POST /api/parties/{id}/end
      POST /api/parties/{id}/rounds, POST /api/parties/{id}/rounds/current/attempt, POST /api/parties/{id}/rounds/current/end
      GET /api/parties/{id}/addresses, DELETE /api/parties/{id}/players/{userId}, PUT /api/parties/{id}/players/{userId}
      POST /api/parties/{id}/rounds/current/ready, POST /api/parties/{id}/rounds/current/start
      POST /api/parties/{id}/rounds/current/pause, POST /api/parties/{id}/rounds/current/resume
      POST /api/parties/{id}/rounds/current/skip, GET /api/parties/{id}/formats, PUT /api/parties/{id}/claims/{claimId}
      POST /api/parties/{id}/again, DELETE /api/parties/{id}`,
  },
  async play(site, member) {
    const [{ id: format }] = body(await site.get("/api/formats")).items;
    const { id, code } = body(await member.post("/api/parties", {}));
    body(await member.post("/api/parties/join", { code }));
    body(await member.post(`/api/parties/${id}/rounds`, { format }));
    body(await member.post(`/api/parties/${id}/rounds/current/end`));
    return { id, code, format };
  },
  async changeEverything(site, member, { id, code, format }) {
    const path = `/api/parties/${id}`;
    const current = async (action) => body(await member.post(`${path}/rounds/current/${action}`));
    body(await site.post("/api/parties/join", { code, nickname: "Away" }));
    site.clock.advance(LIMITS.goneMs);
    body(await site.post("/api/parties/claim", { code, nickname: "Away" }));
    const [claim] = body(await member.put(path, { locked: true })).claims;
    body(await member.put(`${path}/claims/${claim.id}`, { approved: false }));
    body(await member.put(`${path}/players/${claim.userId}`, { hideName: true }));
    body(await member.post(`${path}/rounds`, { format, briefing: true }));
    await current("ready");
    const { startsAt } = await current("start");
    site.clock.advance(Date.parse(startsAt) - site.clock.now());
    for (const action of ["attempt", "pause", "resume", "skip"]) await current(action);
    body(await member.delete(`${path}/players/${member.user.id}`));
    body(await member.post(`${path}/end`));
    body(await member.post(`${path}/again`, {}));
    body(await member.delete(path));
  },
  async askEverything(ask, { id, code }) {
    await ask("party:watch", { partyId: id });
    await ask("party:progress", { progress: { score: 1 } });
    await ask("party:position", { position: [1, 2] });
    await ask("party:react", { reaction: "clap" });
    await ask("party:join", { code });
  },
  parameters: ({ id }, user) => ({
    "/api/parties/{id}": id,
    "/api/parties/{id}/players/{userId}": user.id,
    "/api/parties/{id}/claims/{claimId}": "none",
  }),
  validBody: () => ({ approved: true }),
  fields: ({ id, code }) => ({ code: [code], partyId: [id] }),
  usesUp: ["POST /api/parties/{id}/end", "POST /api/parties/{id}/again"],
} satisfies Kit;
