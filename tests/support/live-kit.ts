import type { Kit } from "./kits.ts";
import { ARENA_ROUND } from "./live.ts";
import { body } from "./site.ts";

export default {
  access: { owner: "GET /api/live/{id}, GET /api/live/{id}/replay" },
  async play(_site, member) {
    const { id, code } = body(await member.post("/api/parties", {}));
    body(await member.post("/api/parties/join", { code }));
    const { liveRoomId } = body(await member.post(`/api/parties/${id}/rounds`, ARENA_ROUND));
    body(await member.post(`/api/parties/${id}/end`));
    return { roomId: liveRoomId };
  },
  askEverything: (ask, { roomId }) => ask("live:join", { roomId }),
  parameters: ({ roomId }) => ({ "/api/live/{id}": roomId }),
  fields: ({ roomId }) => ({ roomId: [roomId] }),
} satisfies Kit;
