import { useTimeout, useWindowEvent } from "@mantine/hooks";
import { type PointerEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { range } from "#kernel/numbers.ts";
import { Icon, t } from "#platform/public/ui.ts";
import { moveFocus, TAP_REACH, usePadMenu } from "#play/public/ui.ts";
import { isChest, isEvolution } from "../../../rules/survival/picks.ts";
import { type Pick, rerollsLeft, type Survival } from "../../../rules/survival/state.ts";
import { versionOf } from "../../../rules/survival/versions.ts";
import { PickIcon } from "../../horde/pictures.tsx";
import { DIRECTIONS } from "../../play/controls.ts";
import { Build } from "../build.tsx";
import { factsOf } from "../pick-facts.ts";
import classes from "./picks.module.css";

/** For so long, whatever is pressed was still meant for the chase. */
const GUARD_MS = 500;

interface CardProps {
  run: Survival;
  pick: Pick;
  number: number;
  isReady: boolean;
  onPick(): void;
}

function Card({ run, pick, number, isReady, onPick }: CardProps): ReactNode {
  const { name, text, label, pips, changes, leadsTo } = factsOf(run, pick);
  const press = useRef<{ x: number; y: number }>(undefined);

  // Only a press that began after the guard counts.
  function lift({ clientX, clientY }: PointerEvent): void {
    const from = press.current;
    press.current = undefined;
    if (from && Math.hypot(clientX - from.x, clientY - from.y) < TAP_REACH) onPick();
  }

  return (
    <button
      type="button"
      className={classes.card}
      data-kind={isEvolution(pick) ? "evolution" : pick.kind}
      aria-disabled={!isReady}
      aria-keyshortcuts={String(number)}
      onPointerDown={({ clientX, clientY, button }) => {
        press.current = isReady && button === 0 ? { x: clientX, y: clientY } : undefined;
      }}
      onPointerUp={lift}
      onClick={({ detail }) => isReady && detail === 0 && onPick()}
    >
      <span className={classes.icon}>
        <PickIcon id={pick.id} evolved={isEvolution(pick)} />
      </span>
      <span className={classes.head}>
        <b>{name}</b>
        <small>
          {label}
          {pips && range(pips[1]).map((at) => <i key={at} data-on={at < pips[0]} />)}
        </small>
      </span>
      <span className={classes.text}>{text}</span>
      <span className={classes.changes}>
        {changes.map(({ name, from, to, loss }) => (
          <span key={name}>
            {name}{" "}
            <span>
              {from && `${from} → `}
              <b data-loss={loss}>{loss ? `${to}, ${loss}` : to}</b>
            </span>
          </span>
        ))}
      </span>
      {leadsTo && (
        <span className={classes.lead} data-owned={leadsTo.isOwned}>
          <PickIcon id={leadsTo.other} />
          {leadsTo.text}
          {leadsTo.isOwned && <Icon name="check" size={16} />}
        </span>
      )}
      <kbd>{number}</kbd>
    </button>
  );
}

interface PickDialogProps {
  run: Survival;
  /** Under the title. */
  note?: ReactNode;
  onPick(index: number): void;
  onReroll(): void;
}

export function PickDialog({ run, note, onPick, onReroll }: PickDialogProps): ReactNode {
  const dialog = useRef<HTMLDivElement>(null);
  const [isReady, setReady] = useState(false);
  const { offer = [], level } = run;
  const rerolls = rerollsLeft(run);
  useTimeout(() => setReady(true), GUARD_MS, { autoInvoke: true });
  usePadMenu(dialog, isReady);
  // No card has the focus, so the key or button that dashes picks nothing.
  useEffect(() => dialog.current?.focus(), []);
  useWindowEvent("keydown", (event) => {
    const { code, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (repeat && (code === "Space" || code === "Enter")) event.preventDefault();
    if (repeat || !isReady || !dialog.current) return;
    const [way, index] = [DIRECTIONS[code], Number(code.replace(/^(Digit|Numpad)/, "")) - 1];
    if (way) moveFocus(dialog.current, way.x + way.y);
    if (offer[index]) onPick(index);
    if (code === "KeyR") onReroll();
  });

  return (
    <div
      ref={dialog}
      role="dialog"
      aria-label={isChest(offer) ? t("A chest: pick one") : t("Level {level}: pick one", { level })}
      tabIndex={-1}
      className={classes.dialog}
    >
      <header>
        <h2>{isChest(offer) ? t("A chest!") : t("Level {level}!", { level })}</h2>
        <p>
          {note ?? (isChest(offer) ? t("A relic changes the rules. Pick one.") : t("Caught it. Pick one."))}
        </p>
      </header>
      <div className={classes.cards}>
        {offer.map((pick, at) => (
          <Card
            key={pick.id}
            run={run}
            pick={pick}
            number={at + 1}
            isReady={isReady}
            onPick={() => onPick(at)}
          />
        ))}
      </div>
      {versionOf(run).rerolls > 0 && (
        <button
          type="button"
          className={classes.reroll}
          disabled={!isReady || rerolls === 0}
          aria-keyshortcuts="R"
          onClick={onReroll}
        >
          <kbd>R</kbd>
          {t("{rerolls, plural, =0 {No rerolls left} other {Reroll (# left)}}", { rerolls })}
        </button>
      )}
      <Build of={run} showsRoom />
    </div>
  );
}
