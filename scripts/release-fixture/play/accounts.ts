import { createClient, pictureForm } from "../client.ts";
import type { Unfinished } from "../format.ts";
import { MINUTE, type Release } from "../release.ts";
import { printSlips } from "./people.ts";
import type { Cast, Name, Player, Stage } from "./stage.ts";

interface Login {
  user: { id: string; username: string };
  token: string;
  deviceToken: string;
  recoveryCode?: string;
}

export async function signUpAll(release: Release, url: string): Promise<{ cast: Cast; usedSlip: string }> {
  async function enter(
    name: Name,
    path: string,
    form: { username?: string; password?: string; [more: string]: unknown },
  ): Promise<Player> {
    release.advance(MINUTE);
    const { user, token, deviceToken, recoveryCode } = await createClient(url).post<Login>(path, form);
    const account = {
      id: user.id,
      username: user.username,
      token,
      deviceToken,
      recoveryCode,
      password: form.password,
    };
    return { ...createClient(url, token), name, account };
  }
  const member = (name: Name, more = {}): Promise<Player> =>
    enter(name, "/auth/signup", { username: name, password: `${name}'s pässword`, ...more });

  const chief = { username: "chief", password: "the chief's password" };
  release.command(["user", "add", chief.username, "--role", "admin", "--password-stdin"], chief.password);
  const admin = await enter("admin", "/auth/login", chief);
  const { code: usedSlip } = await printSlips(admin, "Name,E-mail", "Pia Novák,pia@example.org");
  const cast = {
    admin,
    moderator: await member("moderator", { username: "Zoë" }),
    ada: await member("ada", { email: "Ada@example.org", name: "Ada Łovelace" }),
    bob: await member("bob"),
    guest: await enter("guest", "/auth/guest", {}),
    leaver: await member("leaver", { email: "leaver@example.org", name: "Lena Leaver" }),
    tess: await member("tess"),
    theo: await member("theo"),
    cheat: await member("cheat", { name: "Chet Eaton" }),
    pupil: await enter("pupil", "/auth/recover", {
      resetToken: usedSlip,
      newPassword: "the pupil's password",
    }),
  };
  // Only an admin's demotion writes to accountLocks.
  for (const role of ["admin", "moderator"])
    await cast.admin.put(`/api/admin/users/${cast.moderator.account.id}`, { role, password: chief.password });
  return { cast, usedSlip };
}

/** Comes after the games, so that the deleted member has played. */
export async function manageAccounts({
  admin,
  moderator,
  guest,
  ada,
  bob,
  leaver,
  url,
  watch,
}: Stage): Promise<Unfinished["resetLink"]> {
  const portrait = await ada.post("/api/images", await pictureForm("teal"));
  await ada.put("/api/user/edit", { imageId: portrait.id });
  await bob.put("/api/user/edit", { language: "es" });
  await bob.put("/v1/user", { first_name: "Bob", last_name: "van Dam" });
  const unused = await bob.post("/api/images", await pictureForm("grey"));
  await createClient(url).ask("POST", "/auth/login", { username: "bob", password: "a wrong password" });

  await admin.put(`/api/admin/users/${leaver.account.id}`, { money: 77 });
  await admin.put(`/api/admin/users/${leaver.account.id}`, { suspended: true, reason: "Rude in comments" });
  // The saved reply of another user names the deleted member.
  await createClient(url, admin.account.token, { "idempotency-key": "reinstate" }).put(
    `/api/admin/users/${leaver.account.id}`,
    { suspended: false },
  );
  await admin.delete(`/api/admin/users/${leaver.account.id}`);
  const link = await admin.post(`/api/admin/users/${bob.account.id}/reset-link`);
  const token = JSON.stringify(link).match(/[?#=]([\w-]{20,})/)?.[1];
  if (!token) throw new Error(`There is no token in ${JSON.stringify(link)}.`);

  watch(
    admin,
    "/api/admin/audit?size=100",
    "/api/admin/users.csv",
    "/api/admin/users?q=ada",
    `/api/admin/users/${ada.account.id}`,
  );
  watch(admin, ...["username", "date", "role"].map((by) => `/api/admin/users?size=100&by=${by}`));
  watch(ada, "/api/user/edit", "/v1/user/bob", `/api/avatars/${bob.account.id}`);
  for (const asker of [undefined, guest, bob, moderator, ada]) watch(asker, "/v1/user/ada");
  watch(bob, `/api/images/${unused.id}`);
  return { as: bob.name, token };
}
