import type { Kit } from "./kits.ts";
import { body } from "./site.ts";

export default {
  access: {
    visitor: "GET /api/presets",
    user: "GET /api/playlists, POST /api/playlists",
    owner: "DELETE /api/playlists/{id}",
  },
  async play(site, member) {
    const [{ id: format }] = body(await site.get("/api/formats")).items;
    return body(await member.post("/api/playlists", { name: "Friday", rounds: [{ format }] }));
  },
  async changeEverything(_site, member, { id, rounds }) {
    body(await member.post("/api/playlists", { name: "Monday", rounds }));
    body(await member.delete(`/api/playlists/${id}`));
  },
  parameters: ({ id }) => ({ "/api/playlists/{id}": id }),
} satisfies Kit;
