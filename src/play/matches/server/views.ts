// Who a viewer is, and all that they get of a match.
import type { Act, ViewContext } from "#kernel/match-game.ts";
import { frozen, ownOf, synchronous, viewLimitOf } from "#kernel/match-referee.ts";
import { type Caller, requireAccess } from "#platform/public/http.ts";
import type { Services } from "#platform/public/server.ts";
import { isoDate } from "#platform/public/shared.ts";
import type { MatchView } from "../contract.ts";
import { LIMITS } from "../limits.ts";
import { isFinalAct, type Match, readActs, refusal, type StoredAct, toAct } from "./collections.ts";
import { type Loaded, logFault, type Roll, rollOf, withState } from "./loading.ts";
import { deadlineOf } from "./phases.ts";

const USER_IDS = /\b[\da-f]{20}\b/g;

/** The big screen has no `userId`. */
export interface Viewer {
  userId?: string;
  isHost: boolean;
  isPlayer: boolean;
}

export const SCREEN: Viewer = { isHost: false, isPlayer: false };

export async function findViewer(
  { store, rooms }: Services,
  match: Match,
  userId: string,
): Promise<Viewer | undefined> {
  const role = match.userId
    ? match.userId === userId && { isHost: true, isPlayer: true }
    : await rooms.roleOf(store, match.contestId, userId);
  return role ? { userId, ...role } : undefined;
}

export async function requireViewer(
  services: Services,
  match: Match,
  caller: Caller | undefined,
  screen?: { tokens?: string[]; screenOf?: string },
): Promise<Viewer> {
  const viewer = caller && (await findViewer(services, match, caller.id));
  if (viewer) return viewer;
  if (screen && !match.userId && (await services.rooms.isScreen(services.store, match.contestId, screen)))
    return SCREEN;
  requireAccess(caller, "session");
  throw refusal("matches/not-in");
}

/** The host and the screen may see everyone's acts, and are told how many are done. */
export function isOverseer({ isHost, isPlayer }: Viewer): boolean {
  return isHost || !isPlayer;
}

export function sharesActs({ game, match }: Pick<Loaded, "game" | "match">): boolean {
  return Boolean(ownOf(game?.phases, match.phase)?.sharesActs);
}

interface Showing {
  contextFor(viewer: Viewer, own: StoredAct[]): ViewContext<unknown, unknown>;
  viewOf(viewer: Viewer, own: StoredAct[]): MatchView;
  /** The same as JSON, for a whole room: what all share is encoded once. */
  jsonOf(viewer: Viewer, own: StoredAct[]): string;
  /** Whether that viewer's view reads everyone's acts. Most do not, and then those need not be loaded. */
  readsActs(viewer: Viewer, own: StoredAct[]): boolean;
}

/** Shows the match as it is now to any viewer. What is the same for all is worked out once. `all` are this phase's acts. */
export function showing(
  services: Services,
  loaded: Loaded,
  { players: roll, showsOnlyTop }: Roll,
  all: StoredAct[] = [],
): Showing {
  const { clock } = services;
  const { match, game, context, standings } = loaded;
  const { id, contestId, phase, step, revision, clockStart, lengthMs, pausedAt, endedAt } = match;
  const [deadline, isEnded] = [deadlineOf(match), endedAt !== undefined];
  const isClosed = context.isSelfPaced ? match.isClosed === true : isEnded;
  const isScoreShown = !context.isSelfPaced || isClosed;
  const leaders: MatchView["leaders"] = [];
  for (const [userId, standing] of context.isSelfPaced ? [] : standings) {
    const nickname = roll.get(userId)?.nickname;
    if (nickname !== undefined && leaders.push({ userId, nickname, ...standing }) === LIMITS.leaders) break;
  }
  const common = {
    id,
    game: match.game,
    contestId,
    phase,
    step,
    revision,
    endsAt: deadline === undefined ? null : isoDate(deadline),
    leftMs:
      lengthMs === undefined || isEnded
        ? null
        : Math.max(0, clockStart + lengthMs - (pausedAt ?? clock.now())),
    lengthMs: lengthMs ?? null,
    paused: pausedAt !== undefined,
    ended: isEnded,
    failed: match.hasFailed === true,
    selfPaced: context.isSelfPaced,
    players: roll.size,
    leaders,
  };
  const unscored = { score: 0, place: standings.size + 1 };
  const { state, content, isSelfPaced } = context;

  const nameOf = (player: string): string => roll.get(player)?.nickname ?? "";
  const rules = match.hasFailed ? undefined : game;
  const seesActs = (viewer: Viewer): boolean => isOverseer(viewer) || sharesActs(loaded);
  let everyonesActs: Act[] | undefined;
  let hasLogged = false;

  function contextFor({ userId, isHost, isPlayer }: Viewer, own: StoredAct[]): ViewContext<unknown, unknown> {
    const player = (isPlayer && userId) || null;
    const mine = own.map(toAct);
    return {
      state,
      content,
      step,
      isSelfPaced,
      phase,
      player,
      isHost,
      mine,
      acts: [],
      nameOf,
      showsOnlyTop,
      isEnded,
      isClosed,
    };
  }

  function gameView(viewer: Viewer, own: StoredAct[]): { view: unknown; text: string } {
    try {
      const seen = contextFor(viewer, own);
      // A watcher who is no host, such as a latecomer who chose not to play, gets what the screen gets.
      if (seesActs(viewer)) {
        everyonesActs ??= frozen(all.map(toAct));
        seen.acts = [...everyonesActs];
      }
      const view = synchronous(rules?.view(seen), "view") ?? null;
      const [text, most] = [JSON.stringify(view), viewLimitOf(seen)];
      if (text.length > most) throw new Error(`Its view is over ${most} characters.`);
      return { view, text };
    } catch (err) {
      if (!hasLogged) logFault(services, match, err, "failed to make a view");
      hasLogged = true;
      return { view: null, text: "null" };
    }
  }

  let last: { text: string; names: MatchView["names"] } | undefined;
  function namesIn(text: string): MatchView["names"] {
    if (last?.text === text) return last.names;
    const names: MatchView["names"] = {};
    const isEveryone = game?.namesEveryone && roll.size <= LIMITS.named;
    for (const userId of isEveryone ? roll.keys() : (text.match(USER_IDS) ?? [])) {
      const named = roll.get(userId);
      if (named) names[userId] = named.nickname;
    }
    last = { text, names };
    return names;
  }

  function partsFor(viewer: Viewer, own: StoredAct[]) {
    const { userId, isHost, isPlayer } = viewer;
    const player = (isPlayer && userId) || null;
    const me = player && isScoreShown ? (standings.get(player) ?? unscored) : null;
    const { view, text } = gameView(viewer, own);
    return {
      view,
      text,
      personal: { isHost, isPlayer, done: own.some(isFinalAct), me, names: namesIn(text) },
    };
  }

  let commonFields: string | undefined;
  return {
    contextFor,
    readsActs(viewer, own) {
      let isRead = false;
      const noteReading = (): Act[] => {
        isRead = true;
        return [];
      };
      try {
        if (seesActs(viewer))
          synchronous(
            rules?.view(Object.defineProperty(contextFor(viewer, own), "acts", { get: noteReading })),
            "view",
          );
      } catch {
        // The view itself reports it.
      }
      return isRead;
    },
    viewOf(viewer, own) {
      const { view, personal } = partsFor(viewer, own);
      return Object.assign(personal, common, { view });
    },
    jsonOf(viewer, own) {
      const { text, personal } = partsFor(viewer, own);
      commonFields ??= JSON.stringify(common).slice(1, -1);
      return `{${commonFields},"view":${text},${JSON.stringify(personal).slice(1)}`;
    },
  };
}

export async function viewWith(
  services: Services,
  loaded: Loaded,
  viewer: Viewer,
  own: StoredAct[],
): Promise<MatchView> {
  const roll = await rollOf(services, loaded.match);
  const shown = showing(services, loaded, roll);
  if (!shown.readsActs(viewer, own)) return shown.viewOf(viewer, own);
  return showing(services, loaded, roll, await readActs(services.store, loaded.match)).viewOf(viewer, own);
}

export async function viewFor(services: Services, found: Match, viewer: Viewer): Promise<MatchView> {
  const loaded = await withState(services, found);
  const own = viewer.isPlayer ? await readActs(services.store, loaded.match, viewer.userId) : [];
  return viewWith(services, loaded, viewer, own);
}
