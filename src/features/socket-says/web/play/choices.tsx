import type { ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import { GOALS } from "../../rules/game.ts";
import { MODES } from "../../rules/quick.ts";
import { SET_NAMES } from "../../rules/symbols.ts";
import { QUICK_RULES, SET_WORDS } from "../../rules/words.ts";
import { MiniToy } from "../toy/mini-toy.tsx";
import type { Choice } from "./referee.ts";
import classes from "./stage.module.css";

interface Props {
  choice: Choice;
  onChange(choice: Choice): void;
}

function StandardChoices({ choice, onChange }: Props): ReactNode {
  return (
    <>
      <fieldset className={classes.options} aria-label={t("Symbols")}>
        {SET_NAMES.map((set) => (
          <label key={set} data-chosen={set === choice.set}>
            <input
              type="radio"
              name="set"
              checked={set === choice.set}
              onChange={() => onChange({ ...choice, set })}
            />
            <svg aria-hidden="true" viewBox="-50 -50 100 100">
              <MiniToy set={set} />
            </svg>
            {t(SET_WORDS[set])}
          </label>
        ))}
      </fieldset>
      <fieldset className={classes.options} aria-label={t("Goal, in rounds")}>
        <span aria-hidden="true">{t("Goal")}</span>
        {GOALS.map((goal) => (
          <label key={goal} data-chosen={goal === choice.goal}>
            <input
              type="radio"
              name="goal"
              checked={goal === choice.goal}
              onChange={() => onChange({ ...choice, goal })}
            />
            {goal === "endless" ? t("endless") : goal}
          </label>
        ))}
      </fieldset>
    </>
  );
}

export function Choices({ choice, onChange }: Props): ReactNode {
  const chosen = choice.mode ?? "standard";
  return (
    <>
      <fieldset className={classes.options} aria-label={t("Mode")}>
        {MODES.map((mode) => (
          <label key={mode} data-chosen={mode === chosen}>
            <input
              type="radio"
              name="mode"
              checked={mode === chosen}
              onChange={() => onChange({ ...choice, mode })}
            />
            {mode === "quick" ? t("Quick") : t("Standard")}
          </label>
        ))}
      </fieldset>
      {chosen === "quick" ? <p>{t(QUICK_RULES)}</p> : <StandardChoices choice={choice} onChange={onChange} />}
    </>
  );
}
