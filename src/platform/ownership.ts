// Whose a collection's documents are. Deleting an account, merging a guest and exporting all follow from that.
//
// A part declares it where it lists its collections:
//
//   collections: [
//     owned(games, {
//       owner: "userId",
//       quota: gameQuota,
//       onMerge: "move",
//       onDelete: (tx, game) => tx.delete(replays, { id: game.id }),
//       exported: { name: "diceGames", by: "createdAt", view: toGameView },
//     }),
//     owned(players, { owner: "id", quota: "One", onMerge: { combine: addUp } }),
//     replays,
//   ]
//
// The collections are worked through in the order of that list, after the part's own hook if it has one. Each
// transaction takes some documents away from the user, so work that a crash cut short is simply run again.
import type { Quota } from "./quota.ts";
import type { Services } from "./services.ts";
import { BATCH } from "./store/batches.ts";
import type { StoredPart } from "./store/format.ts";
import {
  type Collection,
  type CollectionShape,
  type Doc,
  type Field,
  getInOrder,
  type Reader,
  type Transaction,
  type Where,
} from "./store/store.ts";

/**
 * What becomes of a guest's document when the guest logs in to an account, the heir.
 *
 * - `"move"`: it gets the heir as its owner, and keeps its id.
 * - `"drop"`: it is deleted with the guest, as by `onDelete`. This also suits what only members can have.
 * - An object, where the id names the owner. The document moves to the heir's `id`, which for `owner: "id"` is the
 *   heir's own. If the heir has one there, `combine` makes one of the two; without `combine` the heir's stays.
 * - A function, for anything else. The guest's document has just been deleted, without `onDelete`, and the function
 *   writes whatever the heir gets for it.
 */
type MergeRule<T> =
  | "move"
  | "drop"
  | { id?(doc: T, heirId: string): string; combine?(guests: T, heirs: T): T }
  | ((tx: Transaction, doc: T, heirId: string, services: Services) => Promise<unknown>);

/** One list in the user's export. */
interface ExportRule<T> {
  name: string;
  /** The order, ascending. It needs the index `[owner, by]`; without it, the index `[owner]`. */
  by?: Field<T>;
  /** Leaves out the other documents. The index then has these fields after the owner. */
  where?: Where<T>;
  /** Hides what the API hides. It may be async. It gives one item, or an array of any number, or `undefined` for none. */
  view(doc: T, services: Services): unknown;
}

export interface OwnerRules<T> {
  /** The field that holds the user's id: `id` itself, or one that begins an index. */
  owner: Field<T>;
  /** How many a user may store: a `Quota` that the use cases require, or else what keeps their number down. */
  quota: Quota | string;
  onMerge: MergeRule<T>;
  /** Removes or updates what hangs on a document. It runs just after that is deleted, in the same transaction. */
  onDelete?(tx: Transaction, doc: T, services: Services): Promise<unknown>;
  /** Documents in a transaction: by default 100, or 1 where a function runs for each, so that it holds up nobody. */
  batchSize?: number;
  exported?: ExportRule<T>;
  /** For games that were stored before the site counted play: when one ended, if it has. It may be async. */
  endedAt?(doc: T, reader: Reader): number | undefined | Promise<number | undefined>;
}

/** The rules at work. `mergeSome` and `deleteSome` are called, each time in a new transaction, until they give false. */
export interface Ownership {
  quota: Quota | string;
  mergeSome?(tx: Transaction, guestId: string, heirId: string, services: Services): Promise<boolean>;
  deleteSome(tx: Transaction, userId: string, services: Services): Promise<boolean>;
  /** Whether the user has any. A collection with one document for each user, such as their settings, never counts. */
  hasMade(reader: Reader, userId: string): Promise<boolean>;
  exportLists(services: Services, userId: string): Record<string, AsyncIterable<unknown>>;
  /** Every user's games that have an `endedAt`. */
  endings(reader: Reader): AsyncIterable<{ userId: string; at: number }>;
}

export interface DeclaredCollection extends CollectionShape {
  ownership?: Ownership;
  whyUnowned?: string;
}

export function owned<T extends Doc>(of: Collection<T>, rules: OwnerRules<NoInfer<T>>): DeclaredCollection {
  const { owner, quota, onMerge, onDelete, batchSize, exported, endedAt } = rules;
  const ownedBy = (userId: string): Where<T> => Object.assign<Where<T>, object>({}, { [owner]: userId });

  /** Deletes a batch, and then hands each of its documents on. Gives whether there may be more. */
  async function takeSome(
    tx: Transaction,
    userId: string,
    handle?: (doc: T) => Promise<unknown>,
  ): Promise<boolean> {
    const limit = batchSize ?? (handle ? 1 : BATCH);
    const docs = await tx.find(of, { where: ownedBy(userId), limit });
    await tx.deleteMany(
      of,
      docs.map(({ id }) => id),
    );
    for (const doc of docs) await handle?.(doc);
    return docs.length === limit;
  }

  function mergeStep(): Ownership["mergeSome"] {
    if (onMerge === "drop") return undefined;
    if (typeof onMerge === "function")
      return (tx, guestId, heirId, services) =>
        takeSome(tx, guestId, (doc) => onMerge(tx, doc, heirId, services));
    if (onMerge === "move" && owner !== "id")
      return async (tx, guestId, heirId) => {
        const docs = await tx.find(of, { where: ownedBy(guestId), limit: batchSize ?? BATCH });
        await tx.putMany(
          of,
          docs.map((doc) => ({ ...doc, [owner]: heirId })),
        );
        return docs.length > 0;
      };
    const { id: idOf, combine }: Extract<MergeRule<T>, { id?: unknown }> = onMerge === "move" ? {} : onMerge;
    if (!idOf && owner !== "id") throw new Error(`To merge ${of.name}, say what id the heir's document has.`);
    return (tx, guestId, heirId) =>
      takeSome(tx, guestId, async (doc) => {
        const id = idOf?.(doc, heirId) ?? heirId;
        const heirs = await tx.get(of, id);
        const kept = heirs ? combine?.(doc, heirs) : doc;
        if (kept) await tx.put(of, { ...kept, [owner]: heirId, id });
      });
  }

  async function* views(rule: ExportRule<T>, services: Services, userId: string): AsyncIterable<unknown> {
    const query = { where: { ...rule.where, ...ownedBy(userId) }, by: rule.by ?? owner, limit: BATCH };
    for (let skip = 0; ; skip += BATCH) {
      const docs = await services.store.find(of, { ...query, skip });
      for (const doc of docs) yield* [(await rule.view(doc, services)) ?? []].flat();
      if (docs.length < BATCH) return;
    }
  }

  async function* endings(reader: Reader): AsyncIterable<{ userId: string; at: number }> {
    const byId: Collection<Doc> = of;
    for (let gt: string | undefined = ""; endedAt && gt !== undefined; ) {
      const ids: string[] = (await reader.find(byId, { where: { id: { gt } }, by: "id", limit: BATCH })).map(
        ({ id }) => id,
      );
      for (const doc of await getInOrder(reader, of, ids)) {
        const at = await endedAt(doc, reader);
        if (at !== undefined) yield { userId: String(doc[owner]), at };
      }
      gt = ids.at(-1);
    }
  }

  return {
    ...of,
    ownership: {
      quota,
      endings,
      mergeSome: mergeStep(),
      deleteSome: (tx, userId, services) =>
        takeSome(tx, userId, onDelete && ((doc) => onDelete(tx, doc, services))),
      hasMade: async (reader, userId) => owner !== "id" && (await reader.count(of, ownedBy(userId), 1)) > 0,
      exportLists: (services, userId) =>
        exported ? { [exported.name]: views(exported, services, userId) } : {},
    },
  };
}

/** For a collection that has a `userId` and no owner. The reason says what removes a user's documents, and what limits them. */
export function unowned(of: CollectionShape, reason: string): DeclaredCollection {
  return { ...of, whyUnowned: reason };
}

export function ownershipsOf({ collections = [] }: Pick<StoredPart, "collections">): Ownership[] {
  return collections.flatMap(({ ownership }: DeclaredCollection) => ownership ?? []);
}
