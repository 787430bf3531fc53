import type { Kit } from "./kits.ts";
import { body } from "./site.ts";

export default {
  access: {
    user: "GET /api/word-lists, POST /api/word-lists",
    owner: "GET /api/word-lists/{id}, PUT /api/word-lists/{id}, DELETE /api/word-lists/{id}",
  },
  async play(_site, member) {
    return body(await member.post("/api/word-lists", { kind: "words", text: "cat, dog" }));
  },
  async changeEverything(_site, member, { id }) {
    body(await member.put(`/api/word-lists/${id}`, { text: "1. cat\n2. fish" }));
    body(await member.delete(`/api/word-lists/${id}`));
  },
  parameters: ({ id }) => ({ "/api/word-lists/{id}": id }),
} satisfies Kit;
