import { confirm, input, select } from "@inquirer/prompts";
import type { InputOf } from "#platform/public/contract.ts";
import type { Payload, Requests } from "../contract.ts";
import { GOALS, type Goal, TUNING } from "../rules/game.ts";
import { howToAnswer, SET_NAMES, SETS, type SetName } from "../rules/symbols.ts";
import { banner } from "./banner.ts";
import type { Connection } from "./connection.ts";
import { layout } from "./game-view.ts";
import { scoresFrame } from "./scores.ts";
import { centred, page, paint, pause, plain } from "./screen.ts";
import { logOut, signInBy } from "./sign-in.ts";
import { tiles } from "./tiles.ts";

/** An action gives what the menu should say next. `context` cancels its prompts when a game begins or the login ends. */
type Action = (link: Connection, context: { signal: AbortSignal }) => Promise<string>;

/** Offered first the next time. */
const last: { set: SetName; goal: Goal } = { set: "classic", goal: "endless" };

const BACK = { name: "Back", value: undefined };

async function chooseSet(context: { signal: AbortSignal }): Promise<SetName | undefined> {
  const choices = SET_NAMES.map((value) => ({
    value,
    short: value,
    name: value.padEnd(13) + SETS[value].join(" "),
  }));
  const set = await select(
    { message: "Which symbols?", choices: [...choices, BACK], default: last.set },
    context,
  );
  last.set = set ?? last.set;
  return set;
}

/** The events of the game follow its acknowledgement. */
async function begin<Event extends "game:start" | "duel:create" | "duel:join">(
  link: Connection,
  event: Event,
  form: InputOf<Requests[Event]>,
): Promise<string> {
  link.isAwaitingState = true;
  const reply = await link.request(event, form);
  if (!reply.ok) link.isAwaitingState = false;
  return reply.ok ? "" : reply.error;
}

function brief(link: Connection, signal: AbortSignal, extra: string[], set?: SetName): Promise<boolean> {
  const sentences = plain(link.menu?.instructions ?? "").split(/(?<=\.) /);
  const body = (): string[] => [
    ...[...sentences, ...extra, ""].map((line) => centred(line)),
    ...(set ? [...tiles(set, SETS[set], 10), "", centred(paint.bold(howToAnswer(set)))] : []),
  ];
  return pause(
    () =>
      layout("How to play", set ?? "", body(), [
        centred(paint.dim("Press Enter to start, or Esc to go back.")),
      ]),
    signal,
  );
}

const DUEL_RULE = ["You both get the same sequence. Whoever lasts longer wins."];

function host(event: "game:start" | "duel:create"): Action {
  return async (link, context) => {
    const set = await chooseSet(context);
    if (!set) return "";
    const choices = GOALS.map((value) => ({
      value,
      name: value === "endless" ? `Endless (up to ${TUNING.endlessRounds})` : `${value} rounds`,
    }));
    const goal = await select(
      { message: "How far?", choices: [...choices, BACK], default: last.goal },
      context,
    );
    if (!goal) return "";
    last.goal = goal;
    return (await brief(link, context.signal, event === "duel:create" ? DUEL_RULE : [], set))
      ? begin(link, event, last)
      : "";
  };
}

const twoPlayers: Action = async (link, context) => {
  const choices = [
    { name: "Create a duel, and get a code", value: "create" },
    { name: "Join a duel with a code", value: "join" },
    BACK,
  ];
  const choice = await select({ message: "Two players", choices }, context);
  if (choice === "create") return host("duel:create")(link, context);
  const code = choice === "join" && (await input({ message: "Code:" }, context)).trim();
  return code && (await brief(link, context.signal, DUEL_RULE)) ? begin(link, "duel:join", { code }) : "";
};

const highScores: Action = async (link, context) => {
  const set = await chooseSet(context);
  if (!set) return "";
  const reply = await link.request("scores", { set });
  if (!reply.ok) return reply.error;
  await pause(() => scoresFrame(set, reply), context.signal);
  return "";
};

const removePlayer: Action = async (link, context) => {
  const username = plain(await input({ message: "Username to remove:" }, context)).trim();
  const message = `Delete the account of ${username}, with all its games on the whole site, for good?`;
  if (!username || !(await confirm({ message, default: false }, context))) return "Nobody was removed.";
  const reply = await link.request("admin:delete-player", { username });
  return reply.ok ? `${username} was removed.` : reply.error;
};

const joinLobby: Action = ({ lobby }, context) => lobby.join(context);

/** One choice from the menu. Gives what to tell the player, or undefined to quit. */
export async function runMenu(
  link: Connection,
  { username, role, guest }: Payload<"prompt:menu">["user"],
  notice: string,
): Promise<string | undefined> {
  page(banner(`Logged in as ${paint.bold(plain(username))} on ${link.origin}`, notice));
  const forGuests: Record<string, Action | undefined> = {
    [link.lobby.label]: joinLobby,
    "Create an account, and keep your results": () => signInBy(link, "signup"),
    "Log in, and keep your results": () => signInBy(link, "login"),
    "Log out": logOut,
    Quit: undefined,
  };
  const forMembers: Record<string, Action | undefined> = {
    "New game": host("game:start"),
    "Two players": twoPlayers,
    "High scores": highScores,
    ...(role === "admin" && { "Remove a player": removePlayer }),
    [link.lobby.label]: joinLobby,
    "Log out": logOut,
    Quit: undefined,
  };
  const actions = guest ? forGuests : forMembers;
  const context = { signal: link.interruption.signal };
  return actions[await select({ message: "What now?", choices: Object.keys(actions) }, context)]?.(
    link,
    context,
  );
}
