// What the pages call the things in a run.
import { EVOLVED, WEAPONS } from "../../rules/survival/arsenal.ts";
import { ARENAS, CHARACTERS } from "../../rules/survival/cast.ts";
import type { News, Terms, WaveShape, Weapon } from "../../rules/survival/state.ts";
import type { Summary } from "../../rules/survival/summary.ts";
import type { MonsterKind } from "../../rules/survival/tuning.ts";

export const BESTIARY: Record<MonsterKind, { name: string; text: string }> = {
  slime: { name: "Slime", text: "Comes straight at you, and never alone" },
  bat: { name: "Bat", text: "Swerves, and flies over everything" },
  crab: { name: "Crab", text: "Heads for where you will be. Change your way" },
  boar: { name: "Boar", text: "Shows its lane, then charges. Step aside" },
  ghost: { name: "Ghost", text: "Fast behind your back, and shy if you run at it" },
  spider: { name: "Spider", text: "Hops, and leaves webs that slow you" },
  eye: { name: "Eye", text: "Keeps its distance, and shoots" },
  imp: { name: "Imp", text: "Runs up to you, and blows itself up" },
  golem: { name: "Golem", text: "Slow and tough, and crumbles into slimes" },
  king: { name: "The king", text: "The first boss. Stay out of the circles" },
  dragon: { name: "The dragon", text: "The last boss. Beat it in time to win" },
};

export const ENDINGS: Record<Summary["ending"], string> = {
  won: "You beat the dragon!",
  died: "The horde got you",
  escaped: "The dragon got away",
  left: "Your run is over",
};

export const OUTCOMES: Record<Summary["ending"], string> = {
  won: "Beat the dragon",
  died: "Fell",
  escaped: "The dragon got away",
  left: "Stopped",
};

const WAVES: Record<WaveShape, (kinds: string) => string> = {
  ring: (kinds) => `A ring of ${kinds} closes in`,
  wall: (kinds) => `A wall of ${kinds} marches`,
  swarm: (kinds) => `A swarm of ${kinds}!`,
  pincer: (kinds) => `Both sides: ${kinds}!`,
};

export function keysOf<Key extends string>(table: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(table).filter((key): key is Key => key in table);
}

export function weaponName({ id, level }: Pick<Weapon, "id" | "level">): string {
  return (level === EVOLVED && WEAPONS[id].evolution?.name) || WEAPONS[id].name;
}

export function castOf({
  character,
  arena,
  daily,
}: Pick<Terms, "character" | "arena"> & { daily: boolean }): string {
  return `${daily ? "Daily run: " : ""}${CHARACTERS[character].name}, ${ARENAS[arena].name}`;
}

export interface Notice {
  text: string;
  kind: MonsterKind;
}

export function noticeOf(news: News): Notice | undefined {
  if (news.what === "wave") return { kind: news.kind, text: WAVES[news.shape](`${news.kind}s`) };
  if (news.what === "elite") return { kind: news.kind, text: `An elite ${news.kind} hunts you` };
  if (news.what === "boss") return { kind: news.kind, text: `${BESTIARY[news.kind].name} is here!` };
  return undefined;
}
