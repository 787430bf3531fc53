import { must } from "#kernel/must.ts";
import { defineRefusals } from "#platform/public/http.ts";
import { defineFacts, type Services } from "#platform/public/server.ts";
import type { Translator } from "#platform/public/shared.ts";
import { DuplicateKey, type Transaction } from "#platform/public/store.ts";
import { slips, users } from "../../../accounts/server/collections.ts";
import { refusal } from "../../../accounts/server/refusals.ts";
import { unclaimedMember } from "../../../accounts/server/sign-up.ts";
import { issueSlips, type PrintedSlip } from "../../../accounts/server/slips.ts";
import { holdAccount } from "../../../accounts/server/users.ts";
import { type Actor, about, audit } from "../../../audit/log.ts";
import { previewClasses, saveClasses } from "../../../groups/server/classes.ts";
import { MOST_ON_A_ROSTER } from "../../../sheets/limits.ts";
import { refusal as sheetRefusal } from "../../../sheets/server/refusals.ts";
import type { UploadedSheet } from "../../../sheets/server/upload.ts";
import type { RosterAnswers, RosterReport } from "../../roster-contract.ts";
import { requireUser } from "../users.ts";
import { type PlannedRow, planRoster, statusOf } from "./plan.ts";
import { remember } from "./remembered.ts";
import { isClassColumn, type Key, NAMING_KEYS } from "./rows.ts";

const act = defineFacts({
  "accounts/roster": "Read a roster. New accounts: {accounts}. Slips: {slips}",
  "accounts/slip": "Made a new slip for {player}",
});

const { refusal: rosterRefusal } = defineRefusals({
  "roster/no-slip": [
    409,
    "A slip is only for someone from a roster who has never logged in, and is neither staff nor suspended.",
  ],
});

function toLine(entry: PlannedRow): RosterReport["people"][number] {
  const { row, username, name, email, user, note } = entry;
  return { row, username, name, email: email ?? null, class: entry.class, status: statusOf(user), note };
}

/** The accounts that the plan found, as they are now. None of them can change until the commit. */
async function holdAccounts(tx: Transaction, people: readonly PlannedRow[]): Promise<PlannedRow[]> {
  const ids = people.flatMap(({ user }) => user?.id ?? []);
  for (const id of ids) if (!(await holdAccount(tx, id))) throw refusal("accounts/roster-overtaken");
  const held = await tx.getMany(users, ids);
  return people.map((entry) => ({ ...entry, user: entry.user && held.get(entry.user.id) }));
}

async function save(
  tx: Transaction,
  actor: Actor,
  people: readonly PlannedRow[],
  { now, origin, isOfClasses }: { now: number; origin: string; isOfClasses: boolean },
): Promise<Pick<RosterReport, "people" | "groups">> {
  const enrolled = (await holdAccounts(tx, people)).map((entry) => {
    const { user, name, familyName } = entry;
    const lastName = familyName && name.endsWith(familyName) ? familyName : undefined;
    return { entry, isNew: !user, account: user ?? unclaimedMember({ ...entry, lastName }, now) };
  });
  const made = enrolled.flatMap(({ isNew, account }) => (isNew ? account : []));
  await tx.insertMany(users, made);
  await remember(
    tx,
    enrolled.map(({ entry, isNew, account }) => ({ userId: account.id, keys: entry.keys, isNew })),
    now,
  );
  const waiting = enrolled.flatMap(({ account }) => (statusOf(account) === "waiting" ? account.id : []));
  const issued = await issueSlips(tx, actor, waiting, { now, origin });
  const pupils = enrolled.map(({ entry, isNew, account }) => ({
    userId: account.id,
    isNew,
    groups: entry.groups,
  }));
  const groups = await saveClasses(tx, { people: pupils, isOfClasses }, actor.id, now);
  await audit(tx, actor, now, act("accounts/roster", { accounts: made.length, slips: issued.size }));
  return {
    groups,
    people: enrolled.map(({ entry, account }) => ({ ...toLine(entry), slip: issued.get(account.id) })),
  };
}

/** Makes all the accounts or none. Whoever has not used a slip yet gets one more, and their earlier ones still work. */
export async function enrol(
  { store, clock }: Services,
  actor: Actor,
  sheet: UploadedSheet<Key>,
  answers: RosterAnswers,
  origin: string,
  translator: Translator,
): Promise<RosterReport> {
  if (sheet.rows.length > MOST_ON_A_ROSTER) throw refusal("accounts/long-roster");
  if (!NAMING_KEYS.some((key) => key in sheet.columnNames))
    throw sheetRefusal("sheets/unclear-columns", { extra: { sheet: sheet.view } });
  const { people, problems } = await planRoster(store, sheet, answers, translator);
  const report = { created: people.filter(({ user }) => !user).length, people: people.map(toLine), problems };
  const isOfClasses = isClassColumn(sheet.columnNames.class);
  if (sheet.isDryRun) {
    const pupils = people.map(({ row, user, groups }) => ({
      userId: user?.id ?? `row ${row}`,
      isNew: !user,
      groups,
    }));
    const groups = await previewClasses(store, { people: pupils, isOfClasses }, clock.now());
    return { ...report, groups, sheet: sheet.view };
  }
  if (people.length === 0) return { ...report, groups: [] };

  const saved = await store
    .transaction("roster", (tx) => save(tx, actor, people, { now: clock.now(), origin, isOfClasses }))
    .catch((error) => {
      throw error instanceof DuplicateKey ? refusal("accounts/roster-overtaken") : error;
    });
  return { ...report, ...saved };
}

/** The earlier slips end, since whoever finds a lost one could use it. */
export function replaceSlip(
  { store, clock }: Services,
  actor: Actor,
  userId: string,
  origin: string,
): Promise<PrintedSlip> {
  return store.transaction(userId, async (tx) => {
    await holdAccount(tx, userId);
    const [user, now] = [await requireUser(tx, userId), clock.now()];
    if (statusOf(user) !== "waiting") throw rosterRefusal("roster/no-slip");
    await tx.delete(slips, { userId });
    await audit(tx, actor, now, about(user, act("accounts/slip")));
    return must((await issueSlips(tx, actor, [userId], { now, origin })).get(userId));
  });
}
