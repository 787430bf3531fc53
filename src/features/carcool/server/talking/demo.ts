import { pick } from "#kernel/random.ts";
import type { Services } from "#platform/public/server.ts";
import { findOne } from "#platform/public/store.ts";
import type { DemoVisit } from "#play/public/server.ts";
import { ratings } from "../collections.ts";
import { addEntry, createList } from "./car-lists.ts";
import { carLists } from "./collections.ts";
import { addComment } from "./comments.ts";

const REMARKS = [
  "That mark for comfort is generous. Try the back seat.",
  "Agreed on the handling, but I would go higher on value.",
  "You have talked me into a test drive.",
];
const LISTS = ["Best first cars", "Dream garage", "For a long road trip"];
const NOTES = ["The one I would keep.", "Buy it used, and keep the change.", "Better than its numbers."];

/** The visitor comments on someone's latest rating, and lists their own latest car. */
export async function demoTalk(services: Services, { player, others, random }: DemoVisit): Promise<void> {
  const { store } = services;
  const latestOf = (userId: string) =>
    findOne(store, ratings, { where: { userId }, by: "createdAt", sort: "desc" });
  const [theirs, own] = [await latestOf(pick(others, random).id), await latestOf(player.id)];
  if (theirs) await addComment(services, player.id, { ratingID: theirs.id }, pick(REMARKS, random));
  const list =
    (await findOne(store, carLists, { where: { userId: player.id } })) ??
    (await createList(services, player.id, { name: pick(LISTS, random), shared: true }));
  if (own) await addEntry(services, player.id, list.id, { carId: own.carId, note: pick(NOTES, random) });
}
