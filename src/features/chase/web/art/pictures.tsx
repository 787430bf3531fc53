import { memoize, once } from "es-toolkit";
import type { ReactNode } from "react";
import { must } from "#kernel/must.ts";
import type { Item } from "../../rules/classic/state.ts";
import { ARENA } from "../../rules/classic/tuning.ts";
import { drawPond, groundOf, LANDS } from "./ground.ts";
import { drawItem, drawPickup, drawShot } from "./items.ts";
import { MONSTER_SPRITES } from "./monsters.ts";
import { newSheet } from "./pen.ts";
import { drawCatchable, drawPlayer } from "./runners.ts";

function paintPoster(): string {
  const pen = newSheet(440, 220, 3);
  const land = must(LANDS[0]);
  const pose = { x: 0.95, y: 0.3, time: 12 };
  const put = (x: number, y: number, size: number, foot: number, draw: () => void): void =>
    pen.at({ x, y, size }, () => {
      pen.spot(0, foot, foot, foot / 3, "#1a143040");
      draw();
    });
  pen.canvas.drawImage(groundOf(land), -200, -150, ARENA.width, ARENA.height);
  pen.at({ x: 400, y: 8 }, () => drawPond(pen, land, 62, 30));
  put(186, 52, 1.15, 22, () => MONSTER_SPRITES.bat(pen, pose));
  put(88, 108, 1.2, 42, () => MONSTER_SPRITES.boss(pen, pose));
  put(166, 178, 1.1, 20, () => MONSTER_SPRITES.slime(pen, { ...pose, time: 40 }));
  put(272, 124, 1.8, 18, () => drawPlayer(pen, pose, true, "blaster", Math.PI));
  put(372, 146, 1.6, 16, () => drawCatchable(pen, pose, true));
  pen.at({ x: 178, y: 122, turn: Math.PI }, () => drawShot(pen, "blaster", 9, 0));
  pen.at({ x: 292, y: 42, size: 0.8 }, () => drawPickup(pen, "life", 10));
  return pen.canvas.canvas.toDataURL("image/jpeg", 0.92);
}

const poster = once(paintPoster);

export default function Poster(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 440 220" preserveAspectRatio="xMidYMid slice">
      <image href={poster()} width={440} height={220} />
    </svg>
  );
}

const pictureOf = memoize((item: Item) => {
  const pen = newSheet(44, 44, 3);
  pen.spot(22, 22, 44, 44, "#3a3263");
  pen.at({ x: 22, y: 22 }, () => drawItem(pen, item));
  return pen.canvas.canvas.toDataURL();
});

export function ItemPicture({ item }: { item: Item }): ReactNode {
  return <img src={pictureOf(item)} alt="" width={44} height={44} />;
}
