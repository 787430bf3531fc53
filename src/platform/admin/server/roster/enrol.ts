import { PAGES } from "../../../accounts/pages.ts";
import { slips, users } from "../../../accounts/server/collections.ts";
import { refusal } from "../../../accounts/server/refusals.ts";
import { hashCode, newCode } from "../../../accounts/server/secrets.ts";
import { unclaimedMember } from "../../../accounts/server/sign-up.ts";
import { type Actor, audit } from "../../../audit/log.ts";
import { DAY, isoDate } from "../../../clock.ts";
import type { Services } from "../../../services.ts";
import type { UploadedSheet } from "../../../sheets/server/upload.ts";
import { DuplicateKey } from "../../../store/errors.ts";
import { MOST_ON_A_ROSTER } from "../../limits.ts";
import type { RosterReport } from "../../roster-contract.ts";
import { type Plan, planRoster } from "./plan.ts";
import type { Key } from "./rows.ts";

const SLIP_LIFE = 30 * DAY;
const CODE_GROUPS = 3;

function toLine({
  row,
  username,
  name,
  email,
  user,
}: Plan["people"][number]): RosterReport["people"][number] {
  const status = user ? (user.isUnclaimed ? "waiting" : "member") : "new";
  return { row, username, name, email: email ?? null, status };
}

/** Makes all the accounts or none. Whoever has not used a slip yet gets one more, and their earlier ones still work. */
export async function enrol(
  { store, clock }: Services,
  actor: Actor,
  sheet: UploadedSheet<Key>,
  origin: string,
): Promise<RosterReport> {
  if (sheet.rows.length > MOST_ON_A_ROSTER) throw refusal("accounts/long-roster");
  const { people, problems } = await planRoster(store, sheet);
  const created = people.filter(({ user }) => !user).length;
  if (sheet.isDryRun) return { created, people: people.map(toLine), problems, sheet: sheet.view };

  const now = clock.now();
  const expiresAt = now + SLIP_LIFE;
  const enrolled = people.map((person) => {
    const account = person.user ?? unclaimedMember(person, now);
    return { person, account, code: account.isUnclaimed && newCode(CODE_GROUPS) };
  });
  const newUsers = enrolled.flatMap(({ person, account }) => (person.user ? [] : account));
  const newSlips = enrolled.flatMap(({ account, code }) =>
    code ? { id: hashCode(code), userId: account.id, expiresAt } : [],
  );
  if (newSlips.length > 0) {
    await store
      .transaction("roster", async (tx) => {
        await tx.insertMany(users, newUsers);
        await tx.insertMany(slips, newSlips);
        await audit(tx, actor, now, {
          action: "accounts/roster",
          summary: `Read a roster. New accounts: ${created}. Slips: ${newSlips.length}`,
        });
      })
      .catch((error) => {
        throw error instanceof DuplicateKey ? refusal("accounts/roster-overtaken") : error;
      });
  }
  return {
    created,
    people: enrolled.map(({ person, code }) => ({
      ...toLine(person),
      slip: code
        ? { code, url: `${origin}${PAGES.welcome}?slip=${code}`, expiresAt: isoDate(expiresAt) }
        : undefined,
    })),
    problems,
  };
}
