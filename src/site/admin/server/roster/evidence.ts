// What the store knows that bears on each row of a roster.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Reader } from "#platform/public/store.ts";
import { type User, users } from "../../../accounts/server/collections.ts";
import { findByLoginName } from "../../../accounts/server/users.ts";
import { type KeyedPerson, nameKeyOf, type RememberedRow, rosterRows } from "./remembered.ts";

const PAGE = 500;

export interface Evidence {
  person: KeyedPerson;
  /** Rows of earlier files with this id or this name. */
  earlier: (RememberedRow & { user: User })[];
  /** The accounts that have its name now. */
  namesakes: User[];
  usernameOwner?: User;
  emailOwner?: User;
}

export function isRealMember({ status, guest, isDemo }: User): boolean {
  return status === "active" && !guest && !isDemo;
}

/** Names have no index, so this reads every member once. A username such as Ann-Lee2 counts too, as it outlasts a new name. */
async function membersNamed(reader: Reader, nameKeys: Iterable<string>): Promise<Map<string, User[]>> {
  const found = new Map([...nameKeys].map((key): [string, User[]] => [key, []]));
  for (let after: string | undefined = ""; after !== undefined; await nextTurn()) {
    const page: User[] = await reader.find(users, { where: { id: { gt: after } }, by: "id", limit: PAGE });
    for (const user of page.filter((each) => isRealMember(each) && each.name)) {
      const names = [user.name, user.username.replace(/\d+$/, "")];
      for (const key of new Set(names.map(nameKeyOf))) found.get(key)?.push(user);
    }
    after = page[PAGE - 1]?.id;
  }
  return found;
}

export async function gatherEvidence(reader: Reader, people: readonly KeyedPerson[]): Promise<Evidence[]> {
  const members = await membersNamed(
    reader,
    people.map(({ keys }) => keys.nameKey),
  );
  async function rowsWith(where: { nameKey: string } | { idKey: string }): Promise<Evidence["earlier"]> {
    const rows = await reader.find(rosterRows, { where });
    const owners = await reader.getMany(users, [...new Set(rows.map(({ userId }) => userId))]);
    return rows
      .sort((a, b) => a.at - b.at)
      .flatMap((row) => {
        const user = owners.get(row.userId);
        return user && isRealMember(user) ? { ...row, user } : [];
      });
  }

  const byName = new Map<string, Evidence["earlier"]>();
  const all: Evidence[] = [];
  for (const person of people) {
    const { nameKey, idKey } = person.keys;
    const named = byName.get(nameKey) ?? (await rowsWith({ nameKey }));
    byName.set(nameKey, named);
    const renamed = idKey ? (await rowsWith({ idKey })).filter((row) => row.nameKey !== nameKey) : [];
    all.push({
      person,
      earlier: renamed.length > 0 ? [...renamed, ...named] : named,
      namesakes: members.get(nameKey) ?? [],
      usernameOwner: person.username ? await findByLoginName(reader, person.username) : undefined,
      emailOwner: person.email ? await findByLoginName(reader, person.email) : undefined,
    });
    await nextTurn();
  }
  return all;
}
