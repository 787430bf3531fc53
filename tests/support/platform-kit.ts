import type { Kit } from "./kits.ts";
import { picture, upload } from "./pictures.ts";
import { body, PASSWORD } from "./site.ts";

export default {
  access: {
    visitor: `
      GET /healthz, GET /api/site, GET /api/site/legal/{kind}, GET /api/site/icons/{kind}, GET /manifest.webmanifest, GET /api/challenges, GET /api/daily
      POST /auth/signup, POST /auth/login, POST /auth/guest, POST /auth/recover, POST /auth/setup
      POST /auth/invite/check, POST /auth/recover/check, POST /auth/setup/check, POST /auth/verify, POST /auth/refresh, POST /auth/resume
      POST /auth/logout, GET /api/users/register, POST /api/users/register, GET /api/users/login, POST /api/users/login
      POST /v1/user, GET /v1/user/{username}, POST /v1/session, DELETE /v1/session
      GET /api/leaderboards, GET /api/leaderboards/{board}, GET /api/players/{username}/places
      GET /api/leaderboards/{board}/entries, GET /api/leaderboards/{board}/entries.csv
      GET /api/leaders, GET /api/avatars/{id}, GET /api/images/{id}, GET /api/images/{id}/thumbnail`,
    guest: `
      PUT /v1/user, GET /api/user, GET /api/user/edit, PUT /api/user/edit, DELETE /api/user/delete
      GET /api/user/devices, DELETE /api/user/devices, GET /api/user/export`,
    user: "GET /api/notices, POST /api/notices/read, GET /api/wallet, GET /api/wallet/ledger, GET /api/shows, PUT /auth/setup, POST /api/user/recovery-code, POST /api/user/recovery-code/saved, POST /api/images, POST /api/challenges/{id}/claim",
    moderator: "PUT /api/players/{username}, DELETE /api/leaderboards/{board}/entries/{id}",
    admin: `
      PUT /api/admin/site, PUT /api/admin/site/legal/{kind}, GET /api/admin/network, PUT /api/admin/network
      GET /api/admin/users, GET /api/admin/users/{id}, PUT /api/admin/users/{id}, DELETE /api/admin/users/{id}
      POST /api/admin/roster, POST /api/admin/users/{id}/slip, GET /api/admin/users/{id}/slips, GET /api/admin/users.csv
      GET /api/admin/invites, POST /api/admin/invites, DELETE /api/admin/invites/{id}
      POST /api/admin/users/{id}/reset-link, GET /api/admin/overview, POST /api/admin/backup
      GET /api/admin/audit, DELETE /api/leaderboards/{board}`,
    owner: "DELETE /api/user/devices/{id}",
  },
  async play(_site, member) {
    const portrait = body(await upload(member, await picture().jpeg().toBuffer()));
    body(await member.put("/api/user/edit", { imageId: portrait.id }));
    const [device] = body(await member.get("/api/user/devices")).items;
    return { portrait, device };
  },
  async changeEverything(site, member) {
    body(await member.put("/api/admin/site", { tagline: "Play on" }));
    body(await member.put("/api/admin/site/legal/privacy", { text: "We keep scores." }));
    body(await member.put("/v1/user", { first_name: "Ann" }));
    body(await member.post("/api/user/recovery-code/saved"));
    await site.logIn(member.user.username);
    const other = body(await member.get("/api/user/devices")).items.find(({ current }) => !current);
    body(await member.delete(`/api/user/devices/${other.id}`));
    body(await member.delete("/api/user/devices", { keepCurrent: true }));
    const done = body(await member.get("/api/challenges")).challenges.find(({ done }) => done);
    body(await member.post(`/api/challenges/${done.id}/claim`));
    const { board, entry } = body(await member.get("/api/leaders")).places.at(-1);
    body(await member.delete(`/api/leaderboards/${board.id}/entries/${entry.id}`));
    body(await member.delete(`/api/leaderboards/${board.id}`));
    const user = `/api/admin/users/${(await site.guest()).user.id}`;
    body(await member.put(user, { money: 5 }));
    body(await member.delete(user));
    body(await member.put(`/api/players/${member.user.username}`, { name: "Ann Lee" }));
    const invite = body(await member.post("/api/admin/invites", { uses: 2 }));
    body(await member.delete(`/api/admin/invites/${invite.id}`));
  },
  parameters: ({ portrait, device }, user) => ({
    "/api/admin/users/{id}": user.id,
    "/api/avatars/{id}": user.id,
    "/api/images/{id}": portrait.id,
    "/api/players/{username}": user.username,
    "/api/admin/site/legal/{kind}": "legal",
    "/api/site/legal/{kind}": "legal",
    "/api/site/icons/{kind}": "tab",
    "/api/user/devices/{id}": device.id,
    "/v1/user/{username}": user.username,
  }),
  fields: ({ portrait }) => ({ password: [PASSWORD], email: ["a@example.org"], imageId: [portrait.id] }),
} satisfies Kit;
