// What a thumb does: two taps rate a car, and a slider guesses its total.

import { Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { clamp, range } from "#kernel/numbers.ts";
import { t } from "#platform/public/ui.ts";
import { type QuickRating, TOP_TOTAL } from "../../rules/guess.ts";
import { TOP_MARK } from "../../rules/marks.ts";
import classes from "./guess.module.css";

const HALVES = {
  weekend: { question: msg("How much fun at the weekend?"), ends: [msg("Dull"), msg("Thrilling")] },
  daily: { question: msg("How good for every day?"), ends: [msg("Hopeless"), msg("Perfect")] },
};

interface ControlProps<Value> {
  isBusy?: boolean;
  onGive(value: Value): void;
}

/** The second tap sends both marks. */
export function Rater({ isBusy, onGive }: ControlProps<QuickRating>): ReactNode {
  const [weekend, setWeekend] = useState<number>();
  const half = weekend === undefined ? "weekend" : "daily";
  const { question, ends } = HALVES[half];
  const [low, high] = ends.map((end) => t(end));
  return (
    <fieldset className={classes.rater} data-half={half} disabled={isBusy}>
      <legend aria-live="polite">{t(question)}</legend>
      <div>
        {range(TOP_MARK).map((at) => (
          <button
            key={at}
            type="button"
            onClick={() => (weekend === undefined ? setWeekend(at + 1) : onGive({ weekend, daily: at + 1 }))}
          >
            {at + 1}
          </button>
        ))}
      </div>
      <p>
        <span>1: {low}</span>
        {weekend !== undefined && (
          <button type="button" onClick={() => setWeekend(undefined)}>
            {t("Change weekend {weekend}", { weekend })}
          </button>
        )}
        <span>
          {TOP_MARK}: {high}
        </span>
      </p>
    </fieldset>
  );
}

/** It starts at the player's own total, if they gave one. */
export function Dial({
  from = TOP_TOTAL / 2,
  isBusy,
  onGive,
}: ControlProps<number> & { from?: number }): ReactNode {
  const [total, setTotal] = useState(from);
  const step = (by: number, label: string, sign: string): ReactNode => (
    <Button
      variant="default"
      size="md"
      radius="xl"
      aria-label={label}
      onClick={() => setTotal(clamp(total + by, 0, TOP_TOTAL))}
    >
      {sign}
    </Button>
  );
  return (
    <form
      className={classes.dial}
      onSubmit={(event) => {
        event.preventDefault();
        onGive(total);
      }}
    >
      <p>{t("What did the whole room give it?")}</p>
      <Group justify="space-between" wrap="nowrap">
        {step(-1, t("One less"), "−")}
        <b className={classes.figure}>{total}</b>
        {step(1, t("One more"), "+")}
      </Group>
      <input
        type="range"
        aria-label={t("The room's total, out of 100")}
        value={total}
        onChange={({ target }) => setTotal(Number(target.value))}
      />
      <Button type="submit" size="md" loading={isBusy}>
        {t("Guess {total}", { total })}
      </Button>
    </form>
  );
}
