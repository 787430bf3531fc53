import { type ReactNode, useEffect, useState } from "react";
import { must } from "#kernel/must.ts";
import { Icon } from "#platform/public/ui.ts";
import { deckIndex, toNotation } from "../../rules/cards.ts";
import { PLACES } from "../../rules/klondike/state.ts";
import { isDrawMove, isPile, isStack, type Move, type WholeTable } from "../../rules/state.ts";
import { CardFace } from "../cards/face.tsx";
import { columnOf, type Layout, type Point, type Size } from "./layout.ts";
import { placeSprites, type Spot, type Sprite } from "./sprites.ts";
import classes from "./table.module.css";

const ABOVE_ALL = 1_000_000;

/** `deck`: all in the draw pile. `deal` and `gather`: flying out, or home, one after another. `wreath`: the win. */
export type Scene = "deck" | "deal" | "play" | "gather" | "wreath";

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
  const { place, index, face } = sprite;
  const point = layout.places[place].cards[index] ?? layout.places[place].home;
  if (scene === "deck") return layout.places.draw.home;
  if (scene === "deal") return { ...point, delay: isPile(place) ? (index * 5 + columnOf(place)) * 16 : 0 };
  if (scene === "gather") return { ...point, delay: index * 70 + columnOf(place) * 15 };
  if (scene !== "wreath" || !face) return point;
  const { width, height } = layout.card;
  const order = deckIndex(face);
  const angle = (order / 52) * 2 * Math.PI - Math.PI;
  return {
    x: (space.width - width) / 2 + Math.sin(angle) * Math.min(space.width / 2 - height * 0.3, 470),
    y: (space.height - height) / 2 - Math.cos(angle) * (space.height / 2 - height * 0.55),
    turn: angle,
    delay: order * 18,
    layer: order,
  };
}

/** The empty places and the 52 cards. It only draws; a change of `table` animates by itself. */
export function CardsLayer(props: Props): ReactNode {
  const { table, layout, scene, selected, drag } = props;
  const sprites = useSprites(table);
  return (
    <div aria-hidden="true">
      {scene !== "wreath" &&
        PLACES.map((place) => {
          const { x, y } = layout.places[place].home;
          const mark = isStack(place) ? "A" : isPile(place) ? "K" : "";
          return (
            <div
              key={place}
              className={classes.home}
              style={{ translate: `${x}px ${y}px` }}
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
        const face = scene === "deck" ? undefined : sprite.face;
        const { x, y, turn = 0, delay = 0, layer = sprite.layer } = poseOf(sprite, props);
        const isHeld = isIn(drag?.held, sprite);
        const offset = isHeld ? drag?.offset : undefined;
        const style = {
          translate: `${x + (offset?.x ?? 0)}px ${y + (offset?.y ?? 0)}px`,
          rotate: `${turn}rad`,
          zIndex: isHeld ? ABOVE_ALL + index : layer,
          "--delay": `${delay}ms`,
        };
        const isBuried = scene !== "wreath" && !isPile(place) && index < table[place].length - 3;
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
          >
            <div className={classes.back} />
            <svg className={classes.front} viewBox="0 0 100 140" aria-hidden="true">
              {face && <CardFace suit={face.suit} value={face.value} isPlain={layout.isPlain} />}
            </svg>
          </div>
        );
      })}
    </div>
  );
}
