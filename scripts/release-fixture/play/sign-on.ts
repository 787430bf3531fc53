import { createClient } from "../client.ts";
import type { Unfinished } from "../format.ts";
import type { Player, Stage } from "./stage.ts";

/** The provider's claims, by subject. */
const PEOPLE = {
  "ada-1815": { name: "Ada Lovelace", email: "ada@school.example.org", email_verified: true },
  "sam-7": { name: "Sam Okafor", email: "sam@school.example.org", email_verified: true },
  "kim-8": { name: "Kim Berg", email: "kim@school.example.org", email_verified: true },
};

const cookieOf = (reply: Response): string =>
  reply.headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");

/** A policy, a member who links, a newcomer with no password, one who is being asked for a slip, and a sign-in that is under way. */
export async function signOnAtProvider({
  url,
  admin,
  ada,
  bob,
  watch,
}: Stage): Promise<Unfinished["signOn"]> {
  async function leave(member?: Player): Promise<{ address: string; cookie: string }> {
    const reply = member
      ? await member.ask("POST", "/api/user/sso/link", { password: member.account.password })
      : await fetch(`${url}/auth/oidc`, { redirect: "manual" });
    const address = reply.headers.get("location") ?? JSON.parse(await reply.text()).url;
    return { address, cookie: cookieOf(reply) };
  }

  async function signIn(
    subject: keyof typeof PEOPLE,
    member?: Player,
  ): Promise<{ issuer: string; cookie: string }> {
    const { address, cookie } = await leave(member);
    const { origin, searchParams } = new URL(address);
    const answer = new URLSearchParams({
      state: searchParams.get("state") ?? "",
      code: JSON.stringify({ sub: subject, nonce: searchParams.get("nonce"), ...PEOPLE[subject] }),
    });
    const reply = await fetch(`${url}/auth/oidc/callback?${answer}`, {
      redirect: "manual",
      headers: { cookie },
    });
    if (reply.status !== 302) throw new Error(`The sign-in failed: ${await reply.text()}`);
    return { issuer: origin, cookie: cookieOf(reply) };
  }

  await admin.put("/api/admin/sso", { newAccounts: "domains", domains: ["school.example.org"] });
  const { cookie } = await signIn("sam-7");
  await createClient(url, undefined, { cookie }).post("/auth/oidc/slip", { slip: null });
  await signIn("kim-8");
  const { issuer } = await signIn("ada-1815", ada);
  await leave(bob);
  watch(admin, "/api/admin/sso");
  watch(ada, "/api/user/sso");
  return { issuer, subject: "ada-1815", as: ada.name };
}
