import type { Thing } from "../client.ts";
import type { Recording, Unfinished } from "../format.ts";
import type { Release } from "../release.ts";
import { manageAccounts, signUpAll } from "./accounts.ts";
import { importRatings, rateCars, rateTwins } from "./carcool.ts";
import { talkCars } from "./carcool-club.ts";
import { playChase } from "./chase.ts";
import { driveRaces } from "./driven-races.ts";
import { playDriving } from "./driving.ts";
import { playDuels } from "./duels.ts";
import { playEvents } from "./events.ts";
import { teachGroup } from "./groups.ts";
import { playLiveRounds } from "./live.ts";
import { playOffline } from "./offline.ts";
import { playParties } from "./parties.ts";
import { playPartyGames } from "./party-games.ts";
import { deleteMembers, invite, sendRoster, suspendAdmin, suspendCheat } from "./people.ts";
import { playQuiz, writeQuiz } from "./quiz.ts";
import { playRacer } from "./racer.ts";
import { signOnAtProvider } from "./sign-on.ts";
import { setUpSite } from "./site.ts";
import { playSocketSays } from "./socket-says.ts";
import { playSolitaire } from "./solitaire.ts";
import { playSolitaireVariants } from "./solitaire-variants.ts";
import type { Player, Question, Stage } from "./stage.ts";
import { playSurvival } from "./survival.ts";

export const START = Date.parse("2026-03-10T22:30:00Z");
const FEATURES = "solitaire,racer,carcool,socket-says,chase,quiz,sketch,punchline,hive";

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

/** Tess reads hers, both the stored and the derived. */
async function readNotices({ ada, bob, tess, watch }: Stage): Promise<void> {
  const { items } = await tess.get<{ items: Thing[] }>("/api/notices");
  await tess.post("/api/notices/read", { ids: items.map(({ id }) => id) });
  for (const player of [ada, bob, tess]) watch(player, "/api/notices");
}

async function watchBoards({ ada, guest, watch }: Stage): Promise<void> {
  const { boards } = await ada.get<{ boards: { id: string }[] }>("/api/leaderboards");
  watch(
    undefined,
    "/api/leaderboards",
    "/api/challenges",
    "/api/players/ada/places",
    "/api/players/bob/places",
  );
  watch(ada, ...boards.map(({ id }) => `/api/leaderboards/${id}/entries`));
  for (const asker of [undefined, guest])
    watch(asker, "/api/leaderboards/chase-easy", "/api/leaderboards/chase-normal/entries");
  for (const period of ["all", "week", "day"])
    watch(
      ada,
      `/api/leaders?period=${period}`,
      ...boards.map(({ id }) => `/api/leaderboards/${id}?period=${period}`),
    );
}

/** Uses every feature of a site that is empty, and whose clock stands at `START`. */
export async function playEverything(release: Release, url: string): Promise<Played> {
  const questions: Question[] = [];
  const twinQuestions: Question[] = [];
  const addTo =
    (list: Question[]) =>
    (player: Player | undefined, ...paths: string[]) =>
      list.push(...paths.map((path) => ({ as: player?.name, path })));
  const { cast, usedSlip } = await signUpAll(release, url);
  const stage = { ...cast, release, url, watch: addTo(questions), watchTwins: addTo(twinQuestions) };

  const solitaire = await playSolitaire(stage);
  await playSolitaireVariants(stage);
  await driveRaces(stage);
  const racer = await playRacer(stage);
  await rateCars(stage);
  const imports = await importRatings(stage);
  const twinCars = await rateTwins(stage);
  const chase = await playChase(stage);
  await playOffline(stage, chase.rulesVersion);
  const survival = await playSurvival(stage);
  await playDriving(stage);
  const season = await playEvents(stage);
  await talkCars(stage);
  await playDuels(stage);
  await playLiveRounds(stage);
  await playPartyGames(stage);
  const quizId = await writeQuiz(stage);
  await teachGroup(stage, quizId);
  await setUpSite(stage);
  const slip = await sendRoster(stage, usedSlip);
  const invitation = await invite(stage);
  const keysOfSuspended = await suspendAdmin(stage);
  await deleteMembers(stage);
  const signOn = await signOnAtProvider(stage);
  const match = await playQuiz(stage, quizId);
  const party = await playParties(stage);
  const says = await playSocketSays(stage);
  const suspended = await suspendCheat(stage);
  const challenge = await claimOneChallenge(stage);
  const resetLink = await manageAccounts(stage);
  await readNotices(stage);
  await watchBoards(stage);
  stage.watch(cast.ada, "/api/racer/maps", "/api/shows", "/api/wallet", "/api/wallet/ledger");

  const { leaver, cheat, ...staying } = cast;
  const { admin, moderator, ada, bob, guest } = cast;
  for (const player of Object.values(staying))
    stage.watch(player, "/api/user", "/api/user/devices", "/api/challenges", "/api/daily");
  for (const player of [admin, moderator, ada, bob]) stage.watch(player, "/profile/ledger?size=100");
  for (const player of [admin, moderator, ada, bob, guest]) stage.watch(player, "/api/user/export");
  return {
    features: FEATURES,
    accounts: Object.fromEntries(Object.values(staying).map(({ name, account }) => [name, account])),
    unfinished: {
      solitaire,
      ...racer,
      chase,
      says,
      challenge,
      resetLink,
      slip,
      invitation,
      suspended,
      keysOfSuspended,
      signOn,
      survival,
      imports,
      season,
      party,
      match,
    },
    twinCars,
    questions,
    twinQuestions,
  };
}
