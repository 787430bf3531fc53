import { VisuallyHidden } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useRef, useState } from "react";
import { movedBy, t } from "#platform/public/ui.ts";
import { isFaceUp } from "../../rules/cards.ts";
import { isPile, type Move, type Place, type WholeTable } from "../../rules/state.ts";
import { useSettings } from "../settings.ts";
import { CardsLayer, type Scene } from "./cards-layer.tsx";
import { readingOrder, stepCursor } from "./cursor.ts";
import { grab, type Intent, press, tapMove, toBestPlace, toCell, topOf, toStack } from "./input.ts";
import { isTableKey, keyName } from "./keys.ts";
import type { Layout } from "./layout.ts";
import type { Size } from "./plan.ts";
import type { Spot } from "./sprites.ts";
import classes from "./table.module.css";
import { isRepeat, type Tap, usePointer } from "./use-pointer.ts";
import { describeHeld, describePlace } from "./words.ts";

/**
 * After one tap has played a card, another this soon is the rest of an old habit: at the same point, of a double tap,
 * and where the card went, of tapping its target.
 */
const ECHO_MS = { samePoint: 300, target: 600 };

interface Props {
  table: WholeTable;
  layout: Layout;
  space: Size;
  scene: Scene;
  marked?: Move | null;
  /** Where each move is judged, no tap chooses a place for the player. */
  isDeliberate?: boolean;
  onMove(move: Move): void;
}

/** The table in a player's hands: selection, the pointer and the keyboard. */
export function Playable({ table, layout, space, scene, marked, isDeliberate, onMove }: Props): ReactNode {
  const { rules, arrangement } = layout;
  const oneTap = useSettings().oneTap && !isDeliberate;
  const isPaused = scene === "paused";
  const tapped = useRef<Tap & { target: Spot }>(undefined);
  const [selection, setSelection] = useState<{ spot: Spot; words: string }>();
  const [wanted, setCursor] = useState<Spot>({
    place: rules.layout.places.includes("draw") ? "draw" : "pile1",
    index: -1,
  });
  const [spoken, setSpoken] = useState("");
  const buttons = useRef(new Map<Place, HTMLElement | null>());

  // An undo, a refusal or another tab can change the table, so the selection and the cursor are checked against it.
  const selected =
    selection && describeHeld(table, selection.spot) === selection.words ? selection.spot : undefined;
  const cursor = grab(rules, table, wanted) ?? topOf(table, wanted.place);

  function act({ select, move }: Intent): void {
    if (isPaused || rules.isWon(table)) return;
    const words = select && describeHeld(table, select);
    setSelection(words ? { spot: select, words } : undefined);
    setSpoken(
      words ? t("Selected the {cards}.", { cards: words }) : selected && !move ? t("Selection cleared.") : "",
    );
    if (!move) return;
    setCursor(({ place }) => ({ place, index: -1 }));
    onMove(move);
  }

  const [drag, pointer] = usePointer(table, layout, {
    onTap(spot, tap) {
      if (!spot) return act({});
      const last = tapped.current;
      if (last && isRepeat(last, tap, ECHO_MS.samePoint, layout)) return;
      const isOnTarget = last?.target.place === spot.place && spot.index >= last.target.index;
      if (isOnTarget && tap.time - last.time < ECHO_MS.target) return;
      const move = oneTap ? tapMove(layout, table, selected, spot) : undefined;
      tapped.current = move && { ...tap, target: topOf(table, move.dst) };
      act(move ? { move } : press(rules, table, selected, spot));
    },
    onDoubleTap(spot) {
      if (isDeliberate) return act({});
      const { place, index } = spot;
      // Cards that the first tap put on top of it are on their way back, unless that move was legal.
      const before = { ...table, [place]: table[place].slice(0, index + 1) };
      const [card, cover] = table[place].slice(index);
      if (isFaceUp(card) && isFaceUp(cover) && arrangement.fits(cover, card)) return act({});
      if (arrangement.playsInRuns) return act({ move: toBestPlace(rules, before, spot) });
      const best = rules.layout.cells.length > 0 ? toBestPlace(rules, before, spot) : undefined;
      act({ move: best ?? toStack(rules, before, place) });
    },
    onDrop: (move) => act({ move }),
  });

  useWindowEvent("keydown", (event) => {
    if (isPaused || !isTableKey(event) || event.ctrlKey || event.metaKey) return;
    const key = keyName(event);
    const next = stepCursor(table, layout, cursor, key);
    const held = selected ?? (cursor.place === "draw" ? topOf(table, "discard") : cursor);
    if (next) {
      setCursor(next);
      setSpoken(next.place === cursor.place ? describeHeld(table, next) : "");
      buttons.current.get(next.place)?.focus({ preventScroll: true });
    } else if (key === "Escape") act({});
    else if (key === "d") act({ move: rules.drawMove(table) });
    else if (key === "s" && !arrangement.playsInRuns) act({ move: toStack(rules, table, held.place) });
    else if (key === "b" || key === "s") act({ move: toBestPlace(rules, table, held) });
    else if (key === "c" && rules.layout.cells.length > 0) act({ move: toCell(rules, table, held.place) });
    else return;
    event.preventDefault();
  });

  return (
    <section className={classes.playable} aria-label={t("Card table")} inert={isPaused} {...pointer}>
      <CardsLayer
        table={table}
        layout={layout}
        space={space}
        scene={scene}
        selected={isPaused ? undefined : selected}
        drag={drag}
        marked={isPaused ? undefined : marked}
      />
      {readingOrder(layout).map((place) => {
        const { box, cards } = layout.places[place];
        const spot = place === cursor.place ? cursor : topOf(table, place);
        const top = (isPile(place) && isFaceUp(table[place][spot.index]) && cards[spot.index]?.y) || box.y;
        return (
          <button
            key={place}
            ref={(button) => void buttons.current.set(place, button)}
            type="button"
            className={classes.place}
            style={{ ...movedBy(box.x, top), width: box.width, height: box.y + box.height - top }}
            tabIndex={place === cursor.place ? 0 : -1}
            data-cursor={place === cursor.place || undefined}
            aria-label={isPaused ? t("Paused") : describePlace(table, place)}
            aria-pressed={place === "draw" ? undefined : selected?.place === place}
            onFocus={() => setCursor((now) => (now.place === place ? now : topOf(table, place)))}
            onClick={() => act(press(rules, table, selected, spot))}
          />
        );
      })}
      <VisuallyHidden aria-live="polite">{spoken}</VisuallyHidden>
    </section>
  );
}
