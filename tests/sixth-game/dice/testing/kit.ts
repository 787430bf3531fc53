import type { Kit } from "#tests/support/kits.ts";
import { body } from "#tests/support/site.ts";

export default {
  access: { user: "POST /dice/rolls" },
  play: async (_site, member) => body(await member.post("/dice/rolls")),
} satisfies Kit;
