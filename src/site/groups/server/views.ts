import { fold } from "#kernel/text.ts";
import type { List } from "#platform/public/contract.ts";
import { type Caller, sliceList } from "#platform/public/http.ts";
import { isoDate } from "#platform/public/shared.ts";
import { getInOrder, type Reader } from "#platform/public/store.ts";
import { users } from "../../accounts/server/collections.ts";
import type { GroupPerson, GroupSummary, GroupsQuery, GroupView } from "../contract.ts";
import { byName, LIMITS } from "../rules/groups.ts";
import { type Group, groupRecords, memberships } from "./collections.ts";
import { groups, toPerson } from "./membership.ts";

const CANDIDATES = 20;
const CANDIDATES_READ = 200;

async function toSummary(
  reader: Reader,
  { id, name, createdAt }: Group,
  mayLead: boolean,
): Promise<GroupSummary> {
  const size = await reader.count(memberships, { groupId: id, isLeader: false }, LIMITS.people);
  return { id, name, link: `/groups/${id}`, size, mayLead, date: isoDate(createdAt) };
}

export async function toGroupView(reader: Reader, group: Group, userId: string): Promise<GroupView> {
  const mayLead = await groups.leads(reader, group.id, userId);
  const people = (await groups.peopleIn(reader, group.id)).filter(
    ({ person }) => mayLead || !person.isUnclaimed,
  );
  const members = people.flatMap(({ isLeader, person }) => (isLeader ? [] : person));
  return {
    ...(await toSummary(reader, group, mayLead)),
    leaders: people.flatMap(({ isLeader, person }) => (isLeader ? person : [])),
    members,
    userIds: members.map(({ id }) => id),
  };
}

/** The caller's own, or all for an admin. */
export async function listGroups(
  reader: Reader,
  caller: Caller,
  query: GroupsQuery,
): Promise<List<GroupSummary>> {
  const own = await groups.membershipsOf(reader, caller.id);
  const mayLead = ({ id }: Group): boolean =>
    caller.role === "admin" || own.some(({ groupId, isLeader }) => isLeader && groupId === id);
  const all = await (caller.role === "admin"
    ? reader.find(groupRecords, {})
    : getInOrder(
        reader,
        groupRecords,
        own.map(({ groupId }) => groupId),
      ));
  const list = sliceList(
    all.filter((each) => mayLead(each) === (query.mayLead ?? mayLead(each))).sort(byName),
    query,
  );
  return {
    ...list,
    items: await Promise.all(list.items.map((each) => toSummary(reader, each, mayLead(each)))),
  };
}

/** Members of the site whom a leader could add. An account whose slip is unused exists for admins alone. */
export async function findCandidates(
  reader: Reader,
  caller: Caller,
  groupId: string,
  q = "",
): Promise<GroupPerson[]> {
  await groups.requireLeader(reader, groupId, caller.id);
  const words = fold(q).split(" ").filter(Boolean);
  const inGroup = new Set((await groups.membershipsIn(reader, groupId)).map(({ userId }) => userId));
  const where = {
    status: "active",
    guest: false,
    ...(words.length > 0 && { searchKey: { contains: words } }),
  } as const;
  const found = await reader.find(users, { where, by: "searchKey", limit: CANDIDATES_READ + inGroup.size });
  return (
    found
      .filter(({ id, isUnclaimed }) => !inGroup.has(id) && (!isUnclaimed || caller.role === "admin"))
      // The key also holds the e-mail address, which a leader may not search.
      .filter(({ username, name }) => words.every((word) => fold(`${username} ${name}`).includes(word)))
      .slice(0, CANDIDATES)
      .map(toPerson)
  );
}
