import { type Client, createClient, sheetForm, type Thing } from "../client.ts";
import type { Unfinished } from "../format.ts";
import { HOUR, MINUTE } from "../release.ts";
import type { Stage } from "./stage.ts";

interface Invitation extends Thing {
  code: string;
}

const PASSWORD = "a newcomer's password";

async function signUp(url: string, username: string, more = {}): Promise<Client & Thing> {
  const form = { username, password: PASSWORD, ...more };
  const { user, token } = await createClient(url).post<{ user: Thing; token: string }>("/auth/signup", form);
  return { ...createClient(url, token), id: user.id };
}

/** Sends a roster, and gives the code of its first row's slip. */
export async function printSlips(
  admin: Client,
  ...rows: string[]
): Promise<{ username: string; code: string }> {
  const { people } = await admin.post<{ people: { username: string; slip?: { code: string } }[] }>(
    "/api/admin/roster",
    sheetForm(...rows),
  );
  const [first] = people;
  if (!first?.slip) throw new Error("The roster's first row got no slip.");
  return { username: first.username, code: first.slip.code };
}

/** Unused slips: of namesakes, of a pupil who is renamed, and two each for those whose file is sent again. */
export async function sendRoster(
  { admin, ada, pupil, watch }: Stage,
  usedCode: string,
): Promise<Unfinished["slip"]> {
  const rows = [
    "First name,Last name,E-mail,Username",
    "Ann,Lee,,",
    "Ann,Lee,,",
    "Amy,Stone,stones@example.org,",
    "Łukasz,Żak,,lukasz7b",
  ];
  const slip = await printSlips(admin, ...rows);
  await printSlips(admin, ...rows);
  const renamed = await printSlips(admin, "Name", "Dan Jones");
  const { items } = await admin.get<{ items: Thing[] }>(`/api/admin/users?q=${renamed.username}`);
  await admin.put(`/api/admin/users/${items[0]?.id}`, { username: "Danny" });
  for (const asker of [undefined, ada, admin]) watch(asker, `/v1/user/${pupil.account.username}`);
  watch(admin, `/v1/user/${slip.username}`, `/api/admin/users/${admin.account.id}/slips`);
  return { ...slip, usedCode };
}

/** An invitation that is partly used, one without limits, and one each that is spent, expired and revoked. */
export async function invite({ release, url, admin, watch }: Stage): Promise<Unfinished["invitation"]> {
  const make = (form: object): Promise<Invitation> => admin.post<Invitation>("/api/admin/invites", form);
  const after = (ms: number): string => new Date(release.now() + ms).toISOString();
  const open = await make({ label: "Class 7b", uses: 3, expiresAt: after(14 * 24 * HOUR) });
  const spent = await make({ uses: 1 });
  const expired = await make({ expiresAt: after(MINUTE) });
  const revoked = await make({ label: "Leaked" });
  await make({});
  await signUp(url, "invited", { invite: open.code });
  await signUp(url, "only-one", { invite: spent.code });
  await admin.delete(`/api/admin/invites/${revoked.id}`);
  release.advance(2 * MINUTE);
  watch(admin, "/api/admin/invites");
  return { code: open.code, deadCodes: [spent.code, expired.code, revoked.code] };
}

/** A second admin makes an invitation, a slip, a reset link and a repeating event, and is suspended. */
export async function suspendAdmin({
  release,
  url,
  admin,
  theo,
}: Stage): Promise<Unfinished["keysOfSuspended"]> {
  const deputy = await signUp(url, "deputy");
  await admin.put(`/api/admin/users/${deputy.id}`, { role: "admin", password: admin.account.password });
  const invitation = await deputy.post<Invitation>("/api/admin/invites", { label: "The deputy's" });
  const slip = await printSlips(deputy, "Name", "Eve Marsh");
  const { resetToken } = await deputy.post<{ resetToken: string }>(
    `/api/admin/users/${theo.account.id}/reset-link`,
  );
  const closesAt = new Date(release.now() + 20 * HOUR).toISOString();
  await deputy.post("/api/events", { title: "Daily dash", format: "chase", repeat: "daily", closesAt });
  await admin.put(`/api/admin/users/${deputy.id}`, { suspended: true, reason: "Left the school" });
  return { invitation: invitation.code, slip: slip.code, resetToken };
}

/** Two more deleted people for the audit log: one who acted as staff and left, and one who was suspended first. */
export async function deleteMembers({ url, admin, pupil }: Stage): Promise<void> {
  const helper = await signUp(url, "quitter", { name: "Quentin Quitter", email: "quitter@example.org" });
  await admin.put(`/api/admin/users/${helper.id}`, { role: "moderator" });
  await helper.put(`/api/players/${pupil.account.username}`, { name: "Pia Nováková" });
  await helper.delete("/api/user/delete", { password: PASSWORD });

  const path = `/api/admin/users/${(await signUp(url, "spammer", { name: "Spencer Spammer" })).id}`;
  await admin.put(path, { username: "spammer2" });
  await admin.put(path, { suspended: true, reason: "Posted adverts" });
  await admin.delete(path);
}

/** Comes after the games, so that the suspended member has scores, times, entries and a seat. */
export async function suspendCheat({ admin, cheat, watch }: Stage): Promise<Unfinished["suspended"]> {
  const { id, username, password } = cheat.account;
  const reason = "Used a bot";
  await admin.put(`/api/admin/users/${id}`, { suspended: true, reason });
  watch(admin, `/api/admin/users/${id}`);
  return { id, username, password, reason };
}
