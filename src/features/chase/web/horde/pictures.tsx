// For menus. Each is decoration beside a name, so it has no text of its own.
import { memoize } from "es-toolkit";
import type { ReactNode } from "react";
import { seededRandom } from "#kernel/random.ts";
import { ARENAS, type ArenaId, type CharacterId } from "../../rules/survival/cast.ts";
import { RELICS } from "../../rules/survival/relics.ts";
import type { MonsterKind } from "../../rules/survival/tuning.ts";
import { newSheet, type Pen } from "../art/pen.ts";
import { CHARACTER_ART } from "./characters.ts";
import { CREATURES } from "./creatures.ts";
import { STAR } from "./crowd.ts";
import { ICONS, type IconId } from "./icons.ts";
import { drawIce, SCENERY } from "./scenery.ts";
import { TILE } from "./screen.ts";
import { around, COLORS, clearScratch, outline } from "./sprites.ts";
import { paintTile } from "./terrain.ts";

const POSE = { x: 0.5, y: 0.4, time: 40 };
const VISTA = { width: 320, height: 180 };

function square(reach: number, draw: (pen: Pen) => void): string {
  const pen = clearScratch(reach, 128 / reach);
  draw(pen);
  return pen.canvas.canvas.toDataURL();
}

function paintIcon(id: IconId, isEvolved: boolean): string {
  const isRelic = id in RELICS || id === "chest";
  return square(24, (pen) => {
    pen.canvas.roundRect(-24, -24, 48, 48, 10);
    pen.canvas.clip();
    pen.spot(0, 0, 40, 40, isEvolved ? "#d98a12" : isRelic ? "#5e2585" : "#3a3f85");
    if (isEvolved) around(pen, 10, () => pen.patch("M0 0 40-7V7Z", COLORS.gold));
    else pen.spot(0, 0, 20, 20, isRelic ? "#8d48bd" : "#5560b0");
    ICONS[id](pen);
    if (isEvolved) pen.at({ x: 15, y: -15, size: 1.1 }, () => pen.shape(STAR, COLORS.white));
  });
}

const iconOf = memoize((id: IconId) => paintIcon(id, false));
const evolvedIconOf = memoize((id: IconId) => paintIcon(id, true));

const characterOf = memoize((id: CharacterId) =>
  square(34, (pen) => {
    pen.at({ y: 8 }, () => CHARACTER_ART[id](pen, POSE, false));
    outline(pen, COLORS.white, 1.2);
  }),
);

const monsterOf = memoize((kind: MonsterKind) =>
  square(CREATURES[kind].radius * (kind === "dragon" || kind === "bat" ? 2.5 : 1.9), (pen) => {
    CREATURES[kind].draw(pen, POSE);
    outline(pen, COLORS.white, CREATURES[kind].radius / 16);
  }),
);

const arenaOf = memoize((id: ArenaId) => {
  const [pen, random] = [newSheet(VISTA.width, VISTA.height, 2), seededRandom(5)];
  const { obstacle, border } = SCENERY[id];
  const { ice, native, isCover } = ARENAS[id];
  pen.canvas.drawImage(paintTile(id, 2), 0, 0, TILE, TILE);
  if (ice.length > 0) pen.at({ x: 110, y: 160 }, () => drawIce(pen, 105, random));
  for (let x = 10; x < VISTA.width + 30; x += 60) pen.at({ x, y: 6 }, () => border(pen, random));
  pen.at({ x: 255, y: 112 }, () => obstacle(pen, 52, random));
  if (isCover) pen.at({ x: 42, y: 84 }, () => obstacle(pen, 32, random));
  for (const [x, y] of [
    [112, 92],
    [160, 136],
    [76, 146],
  ])
    pen.at({ x, y, size: 0.9 }, () => CREATURES[native].draw(pen, POSE));
  return pen.canvas.canvas.toDataURL("image/jpeg", 0.9);
});

interface Sized {
  /** The width, in pixels. */
  size?: number;
  className?: string;
}

function Square({ src, size, className }: Sized & { src: string }): ReactNode {
  return <img src={src} alt="" width={size} height={size} className={className} draggable={false} />;
}

export function PickIcon({ id, evolved, ...rest }: Sized & { id: IconId; evolved?: boolean }): ReactNode {
  return <Square src={(evolved ? evolvedIconOf : iconOf)(id)} size={48} {...rest} />;
}

export function CharacterPicture({ id, ...rest }: Sized & { id: CharacterId }): ReactNode {
  return <Square src={characterOf(id)} size={96} {...rest} />;
}

export function MonsterPicture({ kind, ...rest }: Sized & { kind: MonsterKind }): ReactNode {
  return <Square src={monsterOf(kind)} size={64} {...rest} />;
}

/** 16 by 9. Without a `size` it is as wide as its parent. */
export function ArenaPicture({ id, size, className }: Sized & { id: ArenaId }): ReactNode {
  const style = { display: "block", width: size ?? "100%", height: "auto" };
  return <img src={arenaOf(id)} alt="" {...VISTA} style={style} className={className} draggable={false} />;
}
