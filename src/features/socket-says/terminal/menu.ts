import { confirm, input, select } from "@inquirer/prompts";
import { msg } from "#kernel/messages.ts";
import type { InputOf } from "#platform/public/contract.ts";
import { t } from "#platform/public/shared.ts";
import type { About, Payload, Requests } from "../contract.ts";
import { GOALS, type Goal, INSTRUCTIONS, TUNING } from "../rules/game.ts";
import { QUICK } from "../rules/quick.ts";
import { howToAnswer, SET_NAMES, SETS, type SetName } from "../rules/symbols.ts";
import { QUICK_RULES, rounds, SET_WORDS } from "../rules/words.ts";
import { banner } from "./banner.ts";
import type { Connection } from "./connection.ts";
import { kindName, layout } from "./game-view.ts";
import { scoresFrame } from "./scores.ts";
import { centred, page, paint, paragraph, pause, plain, size } from "./screen.ts";
import { logOut, signInBy } from "./sign-in.ts";
import { tiles } from "./tiles.ts";

/** An action gives what the menu should say next. `context` cancels its prompts when a game begins or the login ends. */
type Action = (link: Connection, context: { signal: AbortSignal }) => Promise<string>;

/** Offered first the next time. */
const last: { kind: SetName | "quick"; goal: Goal } = { kind: "classic", goal: "endless" };

const back = (): { name: string; value: undefined } => ({ name: t("Back"), value: undefined });

/** A set of symbols, or the quick mode. */
async function chooseKind(context: {
  signal: AbortSignal;
}): Promise<Pick<About, "set" | "mode"> | undefined> {
  const choice = <Value>(value: Value, short: string, detail: string) => ({
    value,
    short,
    name: `${short.padEnd(12)} ${detail}`,
  });
  const choices = [
    ...SET_NAMES.map((set) => choice(set, t(SET_WORDS[set]), SETS[set].join(" "))),
    choice("quick" as const, t("quick"), t("starts at three, speeds up, and has twists")),
    back(),
  ];
  const kind = await select<typeof last.kind | undefined>(
    { message: t("Which symbols?"), choices, default: last.kind },
    context,
  );
  last.kind = kind ?? last.kind;
  return kind && (kind === "quick" ? { set: QUICK.set, mode: kind } : { set: kind });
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

function brief(signal: AbortSignal, extra: string[], set?: SetName): Promise<boolean> {
  function body(): string[] {
    const rules = [...[...INSTRUCTIONS, ...extra].flatMap((line) => paragraph(t(line))), ""];
    if (!set) return rules;
    const keys = paragraph(t(howToAnswer(set))).map((line) => paint.bold(line));
    return [
      ...rules,
      ...tiles(set, SETS[set], Math.min(10, size().rows - rules.length - keys.length - 4)),
      "",
      ...keys,
    ];
  }
  return pause(
    () =>
      layout(t("How to play"), set ? t(SET_WORDS[set]) : "", body(), [
        centred(paint.dim(t("Press Enter to start, or Esc to go back."))),
      ]),
    signal,
  );
}

const DUEL_RULE = [msg("You both get the same sequence. Whoever lasts longer wins.")];

function host(event: "game:start" | "duel:create"): Action {
  return async (link, context) => {
    const kind = await chooseKind(context);
    if (!kind) return "";
    const isQuick = kind.mode === "quick";
    const choices = GOALS.map((value) => ({
      value,
      name:
        value === "endless" ? t("Endless (up to {most})", { most: TUNING.endlessRounds }) : t(rounds(value)),
    }));
    const goal = isQuick
      ? "endless"
      : await select({ message: t("How far?"), choices: [...choices, back()], default: last.goal }, context);
    if (!goal) return "";
    last.goal = goal;
    const extra = [...(isQuick ? QUICK_RULES : []), ...(event === "duel:create" ? DUEL_RULE : [])];
    return (await brief(context.signal, extra, kind.set)) ? begin(link, event, { ...kind, goal }) : "";
  };
}

const twoPlayers: Action = async (link, context) => {
  const choices = [
    { name: t("Create a duel, and get a code"), value: "create" },
    { name: t("Join a duel with a code"), value: "join" },
    back(),
  ];
  const choice = await select({ message: t("Two players"), choices }, context);
  if (choice === "create") return host("duel:create")(link, context);
  const code = choice === "join" && (await input({ message: t("Code:") }, context)).trim();
  return code && (await brief(context.signal, DUEL_RULE)) ? begin(link, "duel:join", { code }) : "";
};

const highScores: Action = async (link, context) => {
  const kind = await chooseKind(context);
  if (!kind) return "";
  const reply = await link.request("scores", kind);
  if (!reply.ok) return reply.error;
  await pause(() => scoresFrame(kindName(kind), reply), context.signal);
  return "";
};

const removePlayer: Action = async (link, context) => {
  const username = plain(await input({ message: t("Username to remove:") }, context)).trim();
  const message = t("Delete the account of {username}, with all its games on the whole site, for good?", {
    username,
  });
  if (!username || !(await confirm({ message, default: false }, context))) return t("Nobody was removed.");
  const reply = await link.request("admin:delete-player", { username });
  return reply.ok ? t("{username} was removed.", { username }) : reply.error;
};

const joinLobby: Action = ({ lobby }, context) => lobby.join(context);

/** One choice from the menu. Gives what to tell the player, or undefined to quit. */
export async function runMenu(
  link: Connection,
  { username, role, guest }: Payload<"prompt:menu">["user"],
  notice: string,
): Promise<string | undefined> {
  page(
    banner(
      t("Logged in as {name} on {origin}", { name: paint.bold(plain(username)), origin: link.origin }),
      notice,
    ),
  );
  const forGuests: Record<string, Action | undefined> = {
    [link.lobby.label]: joinLobby,
    [t("Create an account, and keep your results")]: () => signInBy(link, "signup"),
    [t("Log in, and keep your results")]: () => signInBy(link, "login"),
    [t("Log out")]: logOut,
    [t("Quit")]: undefined,
  };
  const forMembers: Record<string, Action | undefined> = {
    [t("New game")]: host("game:start"),
    [t("Two players")]: twoPlayers,
    [t("High scores")]: highScores,
    ...(role === "admin" && { [t("Remove a player")]: removePlayer }),
    [link.lobby.label]: joinLobby,
    [t("Log out")]: logOut,
    [t("Quit")]: undefined,
  };
  const actions = guest ? forGuests : forMembers;
  const context = { signal: link.interruption.signal };
  return actions[await select({ message: t("What now?"), choices: Object.keys(actions) }, context)]?.(
    link,
    context,
  );
}
