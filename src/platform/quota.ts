// How many documents of a collection one user may store. A use case calls `require` in the transaction that adds one,
// after it has held the account, and the collection's `owned` rules name the quota.
import { msg, nested } from "#kernel/messages.ts";
import { type Clock, DAY } from "./clock.ts";
import { scaled } from "./http/rate-limit.ts";
import { Refusal, withWait } from "./http/refusal.ts";
import type { Settings } from "./settings.ts";
import { type Collection, type Doc, type Field, findOne, type Reader, type Where } from "./store/store.ts";

interface Terms<T> {
  /** The field that holds the user's id. */
  owner: Field<T>;
  most: number;
  /** A plural, such as "ratings", marked with `msg`. */
  what: string;
}

export interface Quota {
  most: number;
  what: string;
}

/** For what a user can delete again. */
export function totalQuota<T extends Doc>(
  of: Collection<T>,
  { owner, most, what }: Terms<NoInfer<T>>,
): Quota & {
  roomFor(reader: Reader, userId: string): Promise<number>;
  require(reader: Reader, userId: string, adding?: number): Promise<void>;
} {
  async function roomFor(reader: Reader, userId: string): Promise<number> {
    return most - (await reader.count(of, Object.assign<Where<T>, object>({}, { [owner]: userId }), most));
  }
  return {
    most,
    what,
    roomFor,
    async require(reader, userId, adding = 1) {
      if (adding > 0 && adding > (await roomFor(reader, userId)))
        throw new Refusal(
          409,
          "quota/full",
          msg("An account keeps up to {most, number} {what}. Delete some first.", {
            most,
            what: nested(what),
          }),
        );
    },
  };
}

/**
 * So many in any 24 hours. It suits the record of play, which cannot be deleted, and where a total would one day stop a
 * keen player for good. It needs the index `[owner, by]`.
 */
export function dailyQuota<T extends Doc>(
  of: Collection<T>,
  { owner, by, most, what }: Terms<NoInfer<T>> & { by: Field<NoInfer<T>> },
): Quota & {
  require(reader: Reader, services: { clock: Clock; settings: Settings }, userId: string): Promise<void>;
} {
  return {
    most,
    what,
    async require(reader, { clock, settings }, userId) {
      const [since, allowed] = [clock.now() - DAY, scaled(most, settings)];
      const where = Object.assign<Where<T>, object>({}, { [owner]: userId, [by]: { gt: since } });
      const oldest = await findOne(reader, of, { where, by, sort: "desc", skip: allowed - 1 });
      if (!oldest) return;
      const sentence = msg("An account has room for {allowed, number} {what} in 24 hours.", {
        allowed,
        what: nested(what),
      });
      throw withWait(new Refusal(429, "quota/daily", sentence), Number(oldest[by]) - since);
    },
  };
}
