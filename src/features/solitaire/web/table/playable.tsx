import { VisuallyHidden } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useRef, useState } from "react";
import { isFaceUp } from "../../rules/cards.ts";
import { drawMove, misfit } from "../../rules/klondike/moves.ts";
import { isWon } from "../../rules/klondike/state.ts";
import { isPile, type Move, type Place, type WholeTable } from "../../rules/state.ts";
import { CardsLayer, type Scene } from "./cards-layer.tsx";
import { READING_ORDER, stepCursor } from "./cursor.ts";
import { grab, type Intent, press, topOf, toStack } from "./input.ts";
import { keyName } from "./key-name.ts";
import { isTableKey } from "./keys.ts";
import type { Layout, Size } from "./layout.ts";
import type { Spot } from "./sprites.ts";
import classes from "./table.module.css";
import { usePointer } from "./use-pointer.ts";
import { describeHeld, describePlace } from "./words.ts";

interface Props {
  table: WholeTable;
  layout: Layout;
  space: Size;
  scene: Scene;
  marked?: Move | null;
  onMove(move: Move): void;
}

/** The table in a player's hands: selection, the pointer and the keyboard. */
export function Playable({ table, layout, space, scene, marked, onMove }: Props): ReactNode {
  const [selection, setSelection] = useState<{ spot: Spot; words: string }>();
  const [wanted, setCursor] = useState<Spot>({ place: "draw", index: 0 });
  const [spoken, setSpoken] = useState("");
  const buttons = useRef(new Map<Place, HTMLElement | null>());

  // An undo, a refusal or another tab can change the table, so the selection and the cursor are checked against it.
  const selected =
    selection && describeHeld(table, selection.spot) === selection.words ? selection.spot : undefined;
  const cursor = grab(table, wanted) ?? topOf(table, wanted.place);

  function act({ select, move }: Intent): void {
    if (isWon(table)) return;
    const words = select && describeHeld(table, select);
    setSelection(words ? { spot: select, words } : undefined);
    setSpoken(words ? `Selected the ${words}.` : selected && !move ? "Selection cleared." : "");
    if (!move) return;
    setCursor(({ place }) => ({ place, index: -1 }));
    onMove(move);
  }

  const [drag, pointer] = usePointer(table, layout, {
    onTap: (spot) => act(spot ? press(table, selected, spot) : {}),
    onDoubleTap({ place, index }) {
      // Cards that the first tap put on top of it are on their way back, unless that move was legal.
      const before = { ...table, [place]: table[place].slice(0, index + 1) };
      const cover = table[place][index + 1];
      act(isFaceUp(cover) && !misfit(before, cover, place) ? {} : { move: toStack(before, place) });
    },
    onDrop: (move) => act({ move }),
  });

  useWindowEvent("keydown", (event) => {
    if (!isTableKey(event) || event.ctrlKey || event.metaKey) return;
    const key = keyName(event);
    const next = stepCursor(table, cursor, key);
    const { place } = selected ?? cursor;
    if (next) {
      setCursor(next);
      setSpoken(next.place === cursor.place ? describeHeld(table, next) : "");
      buttons.current.get(next.place)?.focus({ preventScroll: true });
    } else if (key === "Escape") act({});
    else if (key === "d") act({ move: drawMove(table) });
    else if (key === "s") act({ move: toStack(table, place === "draw" ? "discard" : place) });
    else return;
    event.preventDefault();
  });

  return (
    <section className={classes.playable} aria-label="Card table" {...pointer}>
      <CardsLayer
        table={table}
        layout={layout}
        space={space}
        scene={scene}
        selected={selected}
        drag={drag}
        marked={marked}
      />
      {READING_ORDER.map((place) => {
        const { box, cards } = layout.places[place];
        const spot = place === cursor.place ? cursor : topOf(table, place);
        const top = (isPile(place) && isFaceUp(table[place][spot.index]) && cards[spot.index]?.y) || box.y;
        return (
          <button
            key={place}
            ref={(button) => void buttons.current.set(place, button)}
            type="button"
            className={classes.place}
            style={{ translate: `${box.x}px ${top}px`, width: box.width, height: box.y + box.height - top }}
            tabIndex={place === cursor.place ? 0 : -1}
            data-cursor={place === cursor.place || undefined}
            aria-label={describePlace(table, place)}
            aria-pressed={place === "draw" ? undefined : selected?.place === place}
            onFocus={() => setCursor((now) => (now.place === place ? now : topOf(table, place)))}
            onClick={() => act(press(table, selected, spot))}
          />
        );
      })}
      <VisuallyHidden aria-live="polite">{spoken}</VisuallyHidden>
    </section>
  );
}
