import { Command } from "commander";
import { upperFirst } from "es-toolkit";
import { seededRandom } from "#kernel/random.ts";
import { DAY, MINUTE, systemClock } from "#platform/clock.ts";
import { showProgress } from "#platform/command-line.ts";
import type { Caller } from "#platform/http/access.ts";
import { watchersOf } from "#play/matches/server/watchers.ts";
import { holdDemoParty } from "#play/parties/server/demo.ts";
import { users } from "#site/accounts/server/collections.ts";
import { deleteAccount } from "#site/accounts/server/deletion.ts";
import { addDemoPlayer } from "#site/accounts/server/sign-up.ts";
import { requireNoAccounts } from "#site/accounts/server/users.ts";
import type { Assembly } from "../assembly.ts";
import { withSite } from "./site.ts";

const NAMES = ["otter", "lynx", "heron", "gecko", "bison", "puffin", "marten", "koala"];
const DAYS_AGO = [9, 2, 0];
const VISIT = 10 * MINUTE;
/** How long ago their party began. */
const PARTY = 25 * MINUTE;

/** The players visit on a few past days, by a clock that is set back for them. */
async function fill(): Promise<void> {
  const now = systemClock.now();
  let time = now - 10 * DAY;
  const clock = { ...systemClock, now: () => time };
  const wait = (ms: number): void => {
    time += ms;
  };

  async function play({ services, accounts, served }: Assembly): Promise<void> {
    await requireNoAccounts(services.store, services.store.location);
    for (const part of served) await part.starter?.(services);
    const players: Caller[] = [];
    for (const name of NAMES)
      players.push({ ...(await addDemoPlayer(accounts, `demo-${name}`)), deviceId: "" });
    const [random, progress] = [seededRandom(1), showProgress()];
    for (const days of DAYS_AGO) {
      for (const [at, player] of players.entries()) {
        progress.show(`${player.username} is playing, ${days} days ago`);
        const others = players.filter((other) => other !== player);
        for (const part of served) {
          time = now - days * DAY - VISIT * (players.length - at);
          await part.demo?.(services, { player, others, random, wait });
        }
      }
    }
    progress.show("They are holding a party");
    time = now - PARTY;
    const guests = players.map((caller, at) => ({ caller, nickname: upperFirst(NAMES[at] ?? "") }));
    await holdDemoParty(services, guests, { random, wait });
    // Nobody watches here, and the count of the last acts would come after the store has closed.
    watchersOf(services).stop();
    progress.clear();
    console.log(`Added ${players.length} demo players and their games to ${services.store.location}`);
  }
  await withSite(play, { clock, ifMissing: "create" });
}

async function remove({ accounts }: Assembly): Promise<void> {
  const players = await accounts.store.find(users, { where: { isDemo: true } });
  for (const { id } of players) await deleteAccount(accounts, id);
  console.log(`Removed ${players.length} demo players from ${accounts.store.location}`);
}

export function demoCommand(): Command {
  return new Command("demo")
    .description("fill an empty store with demo players and their games")
    .option("--remove", "take them out again")
    .action((options) => (options.remove ? withSite(remove) : fill()));
}
