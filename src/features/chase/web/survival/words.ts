// What the pages call the things in a run.

import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/shared.ts";
import { EVOLVED, WEAPONS } from "../../rules/survival/arsenal.ts";
import { ARENAS, CHARACTERS } from "../../rules/survival/cast.ts";
import type { News, Terms, WaveShape, Weapon } from "../../rules/survival/state.ts";
import type { Summary } from "../../rules/survival/summary.ts";
import type { MonsterKind } from "../../rules/survival/tuning.ts";

export const BESTIARY: Record<MonsterKind, { name: string; text: string }> = {
  mite: { name: msg("Mite"), text: msg("Small, slow and everywhere. Shots pass through it") },
  slime: { name: msg("Slime"), text: msg("Comes straight at you, and never alone") },
  bat: { name: msg("Bat"), text: msg("Swerves, and flies over everything") },
  crab: { name: msg("Crab"), text: msg("Heads for where you will be. Change your way") },
  boar: { name: msg("Boar"), text: msg("Shows its lane, then charges. Step aside") },
  ghost: { name: msg("Ghost"), text: msg("Fast behind your back, and shy if you run at it") },
  spider: { name: msg("monster|Spider"), text: msg("Hops, and leaves webs that slow you") },
  eye: { name: msg("Eye"), text: msg("Keeps its distance, and shoots") },
  imp: { name: msg("Imp"), text: msg("Runs up to you, and blows itself up") },
  golem: { name: msg("Golem"), text: msg("Slow and tough, and crumbles into slimes") },
  king: { name: msg("The king"), text: msg("The first boss. Stay out of the circles") },
  dragon: { name: msg("The dragon"), text: msg("The last boss. Beat it in time to win") },
};

export const ENDINGS: Record<Summary["ending"], string> = {
  won: msg("You beat the dragon!"),
  died: msg("The horde got you"),
  escaped: msg("The dragon got away"),
  left: msg("Your run is over"),
};

export const OUTCOMES: Record<Summary["ending"], string> = {
  won: msg("Beat the dragon"),
  died: msg("Fell"),
  escaped: msg("The dragon got away"),
  left: msg("Stopped"),
};

const HORDES: Partial<Record<MonsterKind, string>> = {
  slime: msg("slimes"),
  bat: msg("bats"),
  crab: msg("crabs"),
  boar: msg("boars"),
  ghost: msg("ghosts"),
  eye: msg("eyes"),
  imp: msg("imps"),
  golem: msg("golems"),
};

const WAVES: Record<WaveShape, string> = {
  ring: msg("A ring of {monsters} closes in"),
  wall: msg("A wall of {monsters} marches"),
  swarm: msg("A swarm of {monsters}!"),
  pincer: msg("Both sides: {monsters}!"),
};

const ELITES: Partial<Record<MonsterKind, string>> = {
  slime: msg("An elite slime hunts you"),
  boar: msg("An elite boar hunts you"),
  spider: msg("An elite spider hunts you"),
  ghost: msg("An elite ghost hunts you"),
  golem: msg("An elite golem hunts you"),
  crab: msg("An elite crab hunts you"),
};

export function keysOf<Key extends string>(table: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(table).filter((key): key is Key => key in table);
}

export function weaponName({ id, level }: Pick<Weapon, "id" | "level">): string {
  return t((level === EVOLVED ? WEAPONS[id].evolution : WEAPONS[id]).name);
}

export function castOf(run: Pick<Terms, "character" | "arena" | "danger"> & { daily: boolean }): string {
  const { daily, danger } = run;
  const [character, arena] = [t(CHARACTERS[run.character].name), t(ARENAS[run.arena].name)];
  if (daily) return t("Daily run: {character}, {arena}", { character, arena });
  return danger
    ? t("{character}, {arena}, danger {danger}", { character, arena, danger })
    : `${character}, ${arena}`;
}

export interface Notice {
  text: string;
  kind: MonsterKind;
  /** What a boss's entrance says under its name. */
  motto?: string;
}

export function noticeOf(news: News): Notice | undefined {
  if (news.what !== "wave" && news.what !== "elite" && news.what !== "boss") return undefined;
  const { kind } = news;
  const { name } = BESTIARY[kind];
  if (news.what === "wave")
    return { kind, text: t(WAVES[news.shape], { monsters: t(HORDES[kind] ?? name) }) };
  if (news.what === "elite") return { kind, text: t(ELITES[kind] ?? name) };
  return {
    kind,
    text: t(name),
    motto: kind === "king" ? t("Make way for the crown") : t("Beat it before time runs out"),
  };
}
