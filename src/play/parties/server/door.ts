import { RateLimiterMemory } from "rate-limiter-flexible";
import { httpRefusal, scaled, withWait } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { findOne } from "#platform/public/store.ts";
import { type Party, parties } from "./collections.ts";
import { perServer, refusal } from "./context.ts";

/** For one address: four typos each for a class of 100. A guesser would need about three months for one party's code. */
const WRONG_CODES = { times: 400, perSeconds: 600 };

const missesOf = perServer(
  ({ settings }) =>
    new RateLimiterMemory({ points: scaled(WRONG_CODES.times, settings), duration: WRONG_CODES.perSeconds }),
);

/** Only wrong codes count. Once they are used up a right one is refused too, or the guessing could go on. */
export async function findByCode(services: Services, address: string, openCode: string): Promise<Party> {
  const party = await findOne(services.store, parties, { where: { openCode } });
  const misses = missesOf(services);
  const count = party ? await misses.get(address) : await misses.penalty(address);
  if (count && count.consumedPoints > misses.points)
    throw withWait(httpRefusal("http/too-fast"), count.msBeforeNext);
  if (!party)
    throw refusal("parties/no-such-code", { fields: { code: refusal("parties/no-such-code").message } });
  return party;
}
