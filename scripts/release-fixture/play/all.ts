import type { Recording, Unfinished } from "../format.ts";
import type { Release } from "../release.ts";
import { manageAccounts, signUpAll } from "./accounts.ts";
import { rateCars, rateTwins } from "./carcool.ts";
import { talkCars } from "./carcool-club.ts";
import { playChase } from "./chase.ts";
import { playDriving } from "./driving.ts";
import { playEvents } from "./events.ts";
import { playParty } from "./parties.ts";
import { playRacer } from "./racer.ts";
import { playSocketSays } from "./socket-says.ts";
import { playSolitaire } from "./solitaire.ts";
import { playSolitaireVariants } from "./solitaire-variants.ts";
import type { Player, Question, Stage } from "./stage.ts";
import { playSurvival } from "./survival.ts";

export const START = Date.parse("2026-03-10T22:30:00Z");
const FEATURES = "solitaire,racer,carcool,socket-says,chase";

export interface Played extends Pick<Recording, "accounts" | "unfinished" | "features"> {
  twinCars: Recording["twins"]["cars"];
  questions: Question[];
  twinQuestions: Question[];
}

async function claimOneChallenge({ ada }: Stage): Promise<Unfinished["challenge"]> {
  const { challenges } = await ada.get<{ challenges: { id: string; done: boolean }[] }>("/api/challenges");
  const [claimed, unclaimed] = challenges.filter(({ done }) => done);
  if (!claimed || !unclaimed) throw new Error("Fewer than two challenges are done.");
  await ada.post(`/api/challenges/${encodeURIComponent(claimed.id)}/claim`);
  return { as: ada.name, id: unclaimed.id };
}

async function watchBoards({ ada, watch }: Stage): Promise<void> {
  const { boards } = await ada.get<{ boards: { id: string }[] }>("/api/leaderboards");
  watch(
    undefined,
    "/api/leaderboards",
    "/api/challenges",
    "/api/players/ada/places",
    "/api/players/bob/places",
  );
  for (const period of ["all", "week", "day"])
    watch(
      ada,
      `/api/leaders?period=${period}`,
      ...boards.map(({ id }) => `/api/leaderboards/${id}?period=${period}`),
    );
}

/** Routes that format 1 does not have. */
async function watchLaterRoutes({ ada, watch }: Stage): Promise<void> {
  const paths = [
    "/api/racer/maps",
    "/api/leaderboards/chase-easy/entries",
    "/api/shows",
    "/api/wallet",
    "/api/wallet/ledger",
  ];
  for (const path of paths) if ((await ada.ask("GET", path)).status !== 404) watch(ada, path);
}

/** Uses every feature of a site that is empty, and whose clock stands at `START`. */
export async function playEverything(release: Release, url: string): Promise<Played> {
  const questions: Question[] = [];
  const twinQuestions: Question[] = [];
  const addTo =
    (list: Question[]) =>
    (player: Player | undefined, ...paths: string[]) =>
      list.push(...paths.map((path) => ({ as: player?.name, path })));
  const cast = await signUpAll(release, url);
  const stage = { ...cast, release, url, watch: addTo(questions), watchTwins: addTo(twinQuestions) };

  const solitaire = await playSolitaire(stage);
  await playSolitaireVariants(stage);
  const racer = await playRacer(stage);
  await rateCars(stage);
  const twinCars = await rateTwins(stage);
  const chase = await playChase(stage);
  await playSurvival(stage);
  await playDriving(stage);
  await playEvents(stage);
  const says = await playSocketSays(stage);
  await talkCars(stage);
  await playParty(stage);
  const challenge = await claimOneChallenge(stage);
  const resetLink = await manageAccounts(stage);
  await watchBoards(stage);
  await watchLaterRoutes(stage);

  const { leaver, ...staying } = cast;
  const { admin, moderator, ada, bob, guest } = cast;
  for (const player of Object.values(staying))
    stage.watch(player, "/api/user", "/api/user/devices", "/api/challenges");
  for (const player of [admin, moderator, ada, bob]) stage.watch(player, "/profile/ledger?size=100");
  for (const player of [admin, moderator, ada, bob, guest]) stage.watch(player, "/api/user/export");
  return {
    features: FEATURES,
    accounts: Object.fromEntries(Object.values(staying).map(({ name, account }) => [name, account])),
    unfinished: { solitaire, ...racer, chase, says, challenge, resetLink },
    twinCars,
    questions,
    twinQuestions,
  };
}
