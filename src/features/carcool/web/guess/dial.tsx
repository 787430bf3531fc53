import { Button, Group } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { clamp } from "#kernel/numbers.ts";
import shared from "../carcool.module.css";
import classes from "./guess.module.css";

export function Dial({ isBusy, onGuess }: { isBusy: boolean; onGuess(total: number): void }): ReactNode {
  const [total, setTotal] = useState(50);
  const step = (by: number, label: string, sign: string): ReactNode => (
    <Button
      variant="default"
      size="lg"
      radius="xl"
      aria-label={label}
      onClick={() => setTotal(clamp(total + by, 0, 100))}
    >
      {sign}
    </Button>
  );
  return (
    <form
      className={classes.turn}
      onSubmit={(event) => {
        event.preventDefault();
        onGuess(total);
      }}
    >
      <Group justify="space-between" wrap="nowrap">
        {step(-1, "One less", "−")}
        <b className={classes.figure}>{total}</b>
        {step(1, "One more", "+")}
      </Group>
      <input
        // biome-ignore lint/a11y/noAutofocus: the clock is running, and this is the page's one field
        autoFocus
        type="range"
        className={shared.slider}
        aria-label="The club's total, out of 100"
        value={total}
        onChange={({ target }) => setTotal(Number(target.value))}
      />
      <Button type="submit" size="lg" loading={isBusy}>
        Guess {total}
      </Button>
    </form>
  );
}
