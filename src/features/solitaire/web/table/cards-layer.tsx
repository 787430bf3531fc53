import { type ReactNode, useEffect, useState } from "react";
import { must } from "#kernel/must.ts";
import { Icon, movedBy } from "#platform/public/ui.ts";
import { deckIndex, toNotation, VALUES } from "../../rules/cards.ts";
import { isDrawMove, isPile, isStack, type Move, type WholeTable } from "../../rules/state.ts";
import { CardFace } from "../cards/face.tsx";
import { columnOf, type Layout } from "./layout.ts";
import type { Point, Size } from "./plan.ts";
import { placeSprites, type Spot, type Sprite } from "./sprites.ts";
import classes from "./table.module.css";

const ABOVE_ALL = 1_000_000;

/** `deck`: all in the draw pile. `deal` and `gather`: flying out, or home, one after another. `wreath`: the win. */
export type Scene = "deck" | "deal" | "play" | "paused" | "gather" | "wreath";

export interface Drag {
  held: Spot;
  /** Absent once it is let go, while the cards glide back. */
  offset?: Point;
}

interface Props {
  table: WholeTable;
  layout: Layout;
  space: Size;
  scene: Scene;
  selected?: Spot;
  drag?: Drag;
  /** A move to point out. */
  marked?: Move | null;
}

function useSprites(table: WholeTable): Sprite[] {
  const [shown, setShown] = useState(() => ({ table, sprites: placeSprites([], table) }));
  if (shown.table !== table) setShown({ table, sprites: placeSprites(shown.sprites, table) });
  return shown.sprites;
}

/** Runs through scenes, each for its time in milliseconds, and stays on the last. */
export function useScenes(scenes: readonly (readonly [Scene, number])[]): Scene {
  const [{ of, at }, setShown] = useState({ of: scenes, at: 0 });
  const current = of === scenes ? at : 0;
  const [scene, ms] = must(scenes[current]);
  useEffect(() => {
    if (current === scenes.length - 1) return;
    const timer = setTimeout(() => setShown({ of: scenes, at: current + 1 }), ms);
    return () => clearTimeout(timer);
  }, [scenes, current, ms]);
  return scene;
}

function isIn(held: Spot | undefined, { place, index }: Spot): boolean {
  return held?.place === place && index >= held.index;
}

/** An empty place has the index -1. */
function markOf({ table, marked }: Props, { place, index }: Spot): "from" | "to" | undefined {
  if (!marked) return undefined;
  const fromTop = table[place].length - index;
  if (isDrawMove(marked)) return place === "draw" && fromTop === 1 ? "from" : undefined;
  if (place === marked.src) return fromTop <= marked.cards.length ? "from" : undefined;
  return place === marked.dst && fromTop === 1 ? "to" : undefined;
}

function poseOf(
  sprite: Sprite,
  { layout, space, scene }: Props,
): Point & { turn?: number; delay?: number; layer?: number } {
  const { place, index, face, from } = sprite;
  const { playsInRuns } = layout.arrangement;
  const { stacks, cardCount, places } = layout.rules.layout;
  const column = columnOf(layout, place);
  const point = layout.places[place].cards[index] ?? layout.places[place].home;
  if (scene === "deck")
    return places.includes("draw")
      ? layout.places.draw.home
      : { x: (space.width - layout.card.width) / 2, y: space.height - layout.card.height };
  if (scene === "deal") return { ...point, delay: isPile(place) ? (index * 5 + column) * 16 : 0 };
  if (scene === "gather") return { ...point, delay: index * 70 + column * 15 };
  if (scene === "play" && playsInRuns && from) {
    if (isStack(place)) return { ...point, delay: (VALUES.length - index) * 40 };
    if (from === "draw" && isPile(place)) return { ...point, delay: column * 40 };
  }
  if (scene !== "wreath" || !face) return point;
  const { width, height } = layout.card;
  const order = playsInRuns ? stacks.indexOf(place) * VALUES.length + index : deckIndex(face);
  const angle = (order / cardCount) * 2 * Math.PI - Math.PI;
  return {
    x: (space.width - width) / 2 + Math.sin(angle) * Math.min(space.width / 2 - height * 0.3, 470),
    y: (space.height - height) / 2 - Math.cos(angle) * (space.height / 2 - height * 0.55),
    turn: angle,
    delay: (order / cardCount) * 940,
    layer: order,
  };
}

/** The empty places and the cards. It only draws; a change of `table` animates by itself. */
export function CardsLayer(props: Props): ReactNode {
  const { table, layout, scene, selected, drag } = props;
  const { rules, arrangement } = layout;
  const { marks, playsInRuns } = arrangement;
  const sprites = useSprites(table);
  const faceHeight = Math.round((100 * layout.card.height) / layout.card.width);
  // Beside the piles, finished runs overlap, and so would their outlines.
  const homes = rules.layout.places.filter(
    (place) => !(playsInRuns && layout.isSideways && isStack(place)) || place === "stack1",
  );
  return (
    <div aria-hidden="true">
      {scene !== "wreath" &&
        homes.map((place) => {
          const { x, y } = layout.places[place].home;
          const mark = isStack(place) ? marks.stack : isPile(place) ? marks.pile : "";
          return (
            <div
              key={place}
              className={classes.home}
              style={movedBy(x, y)}
              data-place={place}
              data-index={-1}
              data-mark={mark}
              data-hint={markOf(props, { place, index: -1 })}
            >
              {place === "draw" && table.discard.length > 0 && <Icon name="again" size="55%" />}
            </div>
          );
        })}
      {sprites.map((sprite) => {
        const { id, place, index } = sprite;
        const face = scene === "deck" || scene === "paused" ? undefined : sprite.face;
        const { x, y, turn = 0, delay = 0, layer = sprite.layer } = poseOf(sprite, props);
        const isHeld = isIn(drag?.held, sprite);
        const offset = isHeld ? drag?.offset : undefined;
        const style = {
          ...movedBy(x + (offset?.x ?? 0), y + (offset?.y ?? 0), turn),
          zIndex: isHeld ? ABOVE_ALL + index : layer,
          "--delay": `${delay}ms`,
        };
        const depth = table[place].length - index;
        const isPacketTop = playsInRuns && place === "draw" && depth % rules.layout.piles.length === 1;
        const isBuried = scene !== "wreath" && !isPile(place) && depth > 3 && !isPacketTop;
        const isBlocked = playsInRuns && face && isPile(place) && depth > rules.liftable(table, place);
        return (
          <div
            key={id}
            className={classes.card}
            style={style}
            data-place={place}
            data-index={index}
            data-face={face && toNotation(face)}
            data-selected={isIn(selected, sprite) || undefined}
            data-hint={markOf(props, sprite)}
            data-dragged={offset && true}
            data-buried={isBuried || undefined}
            data-blocked={isBlocked || undefined}
          >
            <div className={classes.back} />
            <svg className={classes.front} viewBox={`0 0 100 ${faceHeight}`} aria-hidden="true">
              {face && (
                <CardFace suit={face.suit} value={face.value} faces={layout.faces} height={faceHeight} />
              )}
            </svg>
          </div>
        );
      })}
    </div>
  );
}
