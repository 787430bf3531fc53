import { saveLink } from "#site/sso/server/links.ts";
import type { Kit } from "./kits.ts";
import { body, PASSWORD } from "./site.ts";

export default {
  access: {
    visitor: "GET /auth/oidc, GET /auth/oidc/callback, POST /auth/oidc/slip, POST /auth/oidc/slip/check",
    user: "GET /api/user/sso, DELETE /api/user/sso, POST /api/user/sso/link, POST /api/user/sso/confirm",
    admin: "GET /api/admin/sso, PUT /api/admin/sso",
  },
  /** The shared tests' sites have no provider, so this is a link to one that a site used before. */
  async play({ server: { services } }, { user: { id } }) {
    const person = { issuer: "https://id.example.org", subject: `subject-${id}` };
    await services.store.transaction(id, (tx) => saveLink(tx, services, person, { userId: id, label: "" }));
  },
  async changeEverything(_site, member) {
    body(await member.put("/api/admin/sso", { newAccounts: "nobody" }));
    body(await member.delete("/api/user/sso", { password: PASSWORD }));
  },
} satisfies Kit;
