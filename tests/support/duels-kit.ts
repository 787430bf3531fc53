import type { Kit } from "./kits.ts";
import { body } from "./site.ts";

export default {
  access: {
    visitor: "GET /api/duels/{id}",
    guest: `
      POST /api/duels, GET /api/duels, POST /api/duels/{id}/accept, POST /api/duels/{id}/attempts
      GET /api/players/{username}/duels, GET /api/blocks, PUT /api/blocks/{userId}, DELETE /api/blocks/{userId}`,
    owner: "DELETE /api/duels/{id}, POST /api/duels/{id}/decline, POST /api/duels/{id}/rematch",
  },
  async play(site, member) {
    const { id: format } = body(await site.get("/api/formats")).items.find(({ partyOnly }) => !partyOnly);
    return { format, ...body(await member.post("/api/duels", { format })) };
  },
  async changeEverything(site, member, { id, format }) {
    const rival = await site.signUp("duellist");
    const offer = async (more) =>
      `/api/duels/${body(await rival.post("/api/duels", { format, ...more })).id}`;
    body(await member.post(`${await offer()}/accept`));
    const named = await offer({ opponentId: member.user.id });
    body(await member.post(`${named}/decline`));
    body(await member.post(`${named}/rematch`));
    body(await member.post(`/api/duels/${id}/attempts`));
    body(await member.delete(`/api/duels/${id}`));
    body(await member.put(`/api/blocks/${rival.user.id}`));
    body(await member.delete(`/api/blocks/${rival.user.id}`));
  },
  parameters: ({ id }, user) => ({ "/api/duels/{id}": id, "/api/blocks/{userId}": user.id }),
  usesUp: ["POST /api/duels/{id}/accept", "POST /api/duels/{id}/attempts"],
} satisfies Kit;
