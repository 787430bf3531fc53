import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import { useRound } from "../play/use-round.ts";
import { useTable } from "../play/use-table.ts";
import { GoButton, Readout } from "../toy/hub.tsx";
import { Toy } from "../toy/toy.tsx";
import { PRESS_MS, useLights } from "../toy/use-lights.ts";
import classes from "./room.module.css";

/** The page's own practice game, with nothing but its pads. */
export default function Practice(): ReactNode {
  const [{ phase, result }, referee] = useTable(undefined);
  const lights = useLights();
  const round = useRound(phase, referee, lights);
  const isListening = phase !== undefined && round.step === "repeat";
  function press(symbol: string): void {
    if (phase && !isListening) return;
    lights.flash("classic", symbol, PRESS_MS);
    if (phase) round.press(symbol);
  }
  const idle = result
    ? result.failure
      ? t("That one would put you out")
      : t("Well done!")
    : t("Try a few rounds");
  return (
    <div className={classes.phone}>
      <div className={classes.words}>
        <h2 role="status" data-turn={isListening}>
          {phase ? (isListening ? t("Your turn") : t("Watch")) : idle}
        </h2>
      </div>
      <Toy
        set="classic"
        lit={lights.lit}
        mood={phase ? (isListening ? "listening" : "watching") : "idle"}
        onPress={press}
      >
        {phase && "round" in phase ? (
          <Readout above={t("Round")} figure={phase.round} />
        ) : (
          <GoButton onClick={() => referee?.start({ set: "classic", goal: 8 })}>
            {result ? t("Again") : t("Play")}
          </GoButton>
        )}
      </Toy>
    </div>
  );
}
