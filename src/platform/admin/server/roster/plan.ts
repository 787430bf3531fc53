// Which account each row of a roster means. The same roster always means the same accounts, so it can be sent again.
import { setImmediate } from "node:timers/promises";
import { username as newUsername } from "../../../accounts/contract.ts";
import { identityKey, usernameStem } from "../../../accounts/rules/names.ts";
import type { User } from "../../../accounts/server/collections.ts";
import { findByLoginName, findByUsername } from "../../../accounts/server/users.ts";
import type { SheetProblem } from "../../../sheets/contract.ts";
import type { UploadedSheet } from "../../../sheets/server/upload.ts";
import type { Reader } from "../../../store/store.ts";
import { type Fault, type Key, type Person, personIn } from "./rows.ts";

interface Match extends Person {
  username: string;
  /** The account that they have already. */
  user?: User;
}

export interface Plan {
  people: (Match & { row: number })[];
  problems: SheetProblem[];
}

/** The row that took each username and e-mail address, by its key. */
type Taken = Map<string, number>;

/** What both have must agree. */
function couldBe(user: User, { name, email }: Person): boolean {
  const agree = (one = "", other = ""): boolean => !one || !other || identityKey(one) === identityKey(other);
  return !user.guest && !user.isDemo && agree(user.name, name) && agree(user.email, email);
}

function asMatch(user: User): Match {
  return { username: user.username, name: user.name, email: user.email, user };
}

async function byUsername(reader: Reader, person: Person, username: string): Promise<Match | Fault> {
  const user = await findByUsername(reader, username);
  if (user && couldBe(user, person)) return asMatch(user);
  const message = user
    ? `The username ${username} belongs to someone with another name or e-mail address.`
    : newUsername.safeParse(username).error?.issues[0]?.message;
  return message ? { field: "username", message } : { ...person, username };
}

/** Ann-Lee, Ann-Lee2 and so on, up to the first that is free or belongs to someone of that name. */
async function byName(reader: Reader, person: Person, taken: Taken): Promise<Match | Fault> {
  // A name in two alphabets gives no username as a whole.
  const sources = [person.name, ...person.name.split(" "), person.email?.split("@")[0] ?? ""];
  const stem = sources.map((source) => usernameStem(source)).find(Boolean);
  if (!stem) return { field: "name", message: "No username can be made from this name. Give the row one." };
  for (let number = 1; ; number++) {
    const username = number === 1 ? stem : `${stem}${number}`;
    if (taken.has(identityKey(username))) continue;
    const user = await findByUsername(reader, username);
    if (!user) return { ...person, username };
    if (user.name && person.name && couldBe(user, person)) return asMatch(user);
  }
}

async function match(reader: Reader, person: Person, taken: Taken): Promise<Match | Fault> {
  const { username, email } = person;
  const owner = email === undefined ? undefined : await findByLoginName(reader, email);
  if (owner) return asMatch(owner);
  return username === undefined ? byName(reader, person, taken) : byUsername(reader, person, username);
}

function claim(found: Match, row: number, taken: Taken): Match | Fault {
  for (const field of ["email", "username"] as const) {
    const other = taken.get(identityKey(found[field] ?? ""));
    if (other) return { field, message: `Row ${other} has ${found[field]} too.` };
  }
  for (const each of [found.username, found.email]) if (each) taken.set(identityKey(each), row);
  return found;
}

export async function planRoster(reader: Reader, { rows, columnNames }: UploadedSheet<Key>): Promise<Plan> {
  const plan: Plan = { people: [], problems: [] };
  const taken: Taken = new Map();
  // Usernames that are given go first, so that none of them is made up for another row.
  for (const row of rows.toSorted((a, b) => Number(!a.cells.username) - Number(!b.cells.username))) {
    const person = personIn(row);
    const found = "field" in person ? person : await match(reader, person, taken);
    const result = "field" in found ? found : claim(found, row.number, taken);
    if ("field" in result) {
      const column = columnNames[result.field] ?? Object.values(columnNames)[0] ?? "";
      plan.problems.push({ row: row.number, column, message: result.message });
    } else plan.people.push({ ...result, row: row.number });
    await setImmediate();
  }
  for (const list of [plan.people, plan.problems]) list.sort((a, b) => a.row - b.row);
  return plan;
}
