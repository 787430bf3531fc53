// What becomes of each row of a roster: an account that exists, a new one, a question or a problem.

import { setImmediate as nextTurn } from "node:timers/promises";
import { msg } from "#kernel/messages.ts";
import { seededRandom } from "#kernel/random.ts";
import { seedOf } from "#kernel/text.ts";
import { badInput, checkInput } from "#platform/public/http.ts";
import { isoDate, type Translator } from "#platform/public/shared.ts";
import type { Reader } from "#platform/public/store.ts";
import { newName } from "../../../accounts/contract.ts";
import { identityKey, inventedStem, usernameStem } from "../../../accounts/rules/names.ts";
import type { User } from "../../../accounts/server/collections.ts";
import { findByUsername } from "../../../accounts/server/users.ts";
import { eitherOf } from "../../../sheets/reading/columns.ts";
import type { UploadedSheet } from "../../../sheets/server/upload.ts";
import type { RosterAnswers, RosterQuestion, RosterReport } from "../../roster-contract.ts";
import { type Evidence, gatherEvidence } from "./evidence.ts";
import { possibleMatches, sureMatcher } from "./matching.ts";
import { type KeyedPerson, withKeys } from "./remembered.ts";
import { type Fault, type Key, readPeople } from "./rows.ts";

const MOST_CANDIDATES = 10;

export interface PlannedRow extends KeyedPerson {
  username: string;
  /** The account that they have already. */
  user?: User;
  note?: string;
}

export interface RosterPlan {
  people: PlannedRow[];
  problems: RosterReport["problems"];
}

type Problem = Fault & { question?: RosterQuestion };
type Answer = { isSame: boolean; username?: string };

/** A slip gives its holder the account, so only a plain member who has never logged in is `waiting` for one. */
export function statusOf(user: User | undefined): RosterReport["people"][number]["status"] {
  if (!user) return "new";
  if (user.suspension) return "suspended";
  return user.isUnclaimed && user.role === "user" ? "waiting" : "member";
}

function answersByRow({ same, different }: RosterAnswers): Map<number, Answer> {
  const answers = new Map<number, Answer>();
  for (const [field, list] of Object.entries({ same, different })) {
    for (const item of list?.split(",") ?? []) {
      const [row, username] = item.trim().split(":");
      if (answers.has(Number(row))) throw badInput({ [field]: msg("Row {row} is answered twice.", { row }) });
      answers.set(Number(row), { isSame: field === "same", username });
    }
  }
  return answers;
}

function questionAbout({ person, earlier }: Evidence, candidates: readonly User[]): Problem {
  const shown = candidates.slice(0, MOST_CANDIDATES);
  const name = person.name || person.username || person.email || "";
  return {
    row: person.row,
    field: "name",
    message: msg("Is {name} the same person as {usernames}, or someone else?", {
      name,
      usernames: eitherOf(shown.map(({ username }) => username)),
    }),
    question: {
      name,
      class: person.class,
      candidates: shown.map((user) => ({
        username: user.username,
        name: user.name,
        class: earlier.findLast((row) => row.userId === user.id && row.class)?.class,
        status: statusOf(user),
        dateRegistered: isoDate(user.registeredAt),
      })),
    },
  };
}

function chosenAmong(candidates: readonly User[], { username }: Answer): User | undefined {
  if (username === undefined) return candidates.length === 1 ? candidates[0] : undefined;
  return candidates.find(({ usernameKey }) => usernameKey === identityKey(username));
}

function stemFor({ name, familyName, email = "", keys }: KeyedPerson): string {
  // One word before the @, such as alee, may well hold the family name.
  const source = name || (email.match(/^\p{L}+[._-]\p{L}[^@+]*/u)?.[0] ?? "");
  // Seeded, so that the preview shows what will be saved.
  return usernameStem(source, familyName) ?? inventedStem(seededRandom(seedOf(keys.rowKey)));
}

/** Sets aside each row that repeats another's id, username, or name and address. */
function withoutRepeats(people: readonly KeyedPerson[], problems: Problem[]): KeyedPerson[] {
  const firstRows = new Map<string, number>();
  return people.filter((person) => {
    const { idKey, usernameKey, emailKey, nameKey } = person.keys;
    const marks = [
      ["studentId", idKey],
      ["username", usernameKey],
      ["email", emailKey && emailKey + nameKey],
    ] as const;
    for (const [field, key] of marks) {
      const first = key && firstRows.get(field + key);
      if (!first) continue;
      problems.push({
        row: person.row,
        field,
        message: msg("Row {row} has {value} too.", { row: first, value: person[field] }),
      });
      return false;
    }
    for (const [field, key] of marks) if (key) firstRows.set(field + key, person.row);
    return true;
  });
}

/** Gives each a username, and their address unless it is someone else's. */
async function nameNewcomers(
  reader: Reader,
  newcomers: Evidence[],
  given: Set<string>,
  { t }: Translator,
): Promise<PlannedRow[]> {
  const lastNumbers = new Map<string, number>();
  async function nextUsername(stem: string): Promise<string> {
    for (let number = (lastNumbers.get(stem) ?? 0) + 1; ; number++) {
      const username = number === 1 ? stem : `${stem}${number}`;
      if (given.has(identityKey(username)) || (await findByUsername(reader, username))) continue;
      lastNumbers.set(stem, number);
      given.add(identityKey(username));
      return username;
    }
  }

  const emailOwners = new Map<string | undefined, string>();
  const entries: PlannedRow[] = [];
  for (const { person, emailOwner } of newcomers) {
    const username = person.username ?? (await nextUsername(stemFor(person)));
    const owner = emailOwner?.username ?? emailOwners.get(person.keys.emailKey);
    if (person.email && !owner) emailOwners.set(person.keys.emailKey, username);
    const note = t(
      msg("{email} is the address of {username}, so this account has none.", {
        email: person.email,
        username: owner,
      }),
    );
    entries.push({ ...person, username, ...(owner && { email: undefined, note }) });
    await nextTurn();
  }
  return entries;
}

function usernameFault({ person: { row, username }, usernameOwner }: Evidence): Fault | undefined {
  if (username === undefined) return undefined;
  const checked = checkInput(newName, { username });
  const message = usernameOwner
    ? msg("The username {username} belongs to someone with another name, ID or e-mail address.", { username })
    : "fields" in checked && checked.fields.username;
  return message ? { row, field: "username", message } : undefined;
}

async function decide(
  reader: Reader,
  people: readonly KeyedPerson[],
  answers: ReadonlyMap<number, Answer>,
  problems: Problem[],
  translator: Translator,
): Promise<PlannedRow[]> {
  const all = await gatherEvidence(reader, people);
  const sureMatch = await sureMatcher(reader, all);
  const matched = new Map<string, PlannedRow>();
  function match({ person }: Evidence, user: User): void {
    const other = matched.get(user.id);
    const { username, name, email } = user;
    if (other)
      problems.push({
        row: person.row,
        field: "name",
        message: msg("Row {row} is {username} too.", { row: other.row, username }),
      });
    else matched.set(user.id, { ...person, username, name, email, user });
  }

  const unsure: Evidence[] = [];
  for (const evidence of all) {
    const user = sureMatch(evidence);
    if (user) match(evidence, user);
    else unsure.push(evidence);
    await nextTurn();
  }

  const spokenFor = new Set(matched.keys());
  // Those who needed no answer are named first, so that no answer changes a username that the preview showed.
  const [newcomers, decided]: [Evidence[], Evidence[]] = [[], []];
  for (const evidence of unsure) {
    const candidates = possibleMatches(evidence).filter(({ id }) => !spokenFor.has(id));
    const answer = answers.get(evidence.person.row);
    const chosen = answer?.isSame ? chosenAmong(candidates, answer) : undefined;
    const fault = usernameFault(evidence);
    if (chosen) match(evidence, chosen);
    else if (fault) problems.push(fault);
    else if (candidates.length === 0) newcomers.push(evidence);
    else if (answer?.isSame === false) decided.push(evidence);
    else problems.push(questionAbout(evidence, candidates));
    await nextTurn();
  }
  const given = new Set(people.flatMap(({ username }) => (username ? identityKey(username) : [])));
  return [
    ...matched.values(),
    ...(await nameNewcomers(reader, [...newcomers, ...decided], given, translator)),
  ];
}

export async function planRoster(
  reader: Reader,
  { rows, columnNames, view }: UploadedSheet<Key>,
  answers: RosterAnswers,
  translator: Translator,
): Promise<RosterPlan> {
  const { people, faults } = readPeople(rows, columnNames);
  const problems: Problem[] = faults;
  const title = view.firstRows.flatMap(({ number, cells }) => (number < view.headerRow ? cells : []));
  const keyed = withoutRepeats(withKeys(people, title.join(" "), columnNames.studentId), problems);
  const entries = await decide(reader, keyed, answersByRow(answers), problems, translator);
  const { name, firstName, lastName, username, email } = columnNames;
  const anyColumn = name ?? firstName ?? lastName ?? username ?? email ?? "";
  return {
    people: entries.sort((a, b) => a.row - b.row),
    problems: problems
      .map(({ field, message, ...problem }) => ({
        ...problem,
        message: translator.t(message),
        column: columnNames[field] ?? anyColumn,
      }))
      .sort((a, b) => a.row - b.row),
  };
}
