import type { ReactNode } from "react";
import { GOALS } from "../../rules/game.ts";
import { SET_NAMES } from "../../rules/symbols.ts";
import { MiniToy } from "../toy/mini-toy.tsx";
import type { Choice } from "./referee.ts";
import classes from "./stage.module.css";

export function Choices({ choice, onChange }: { choice: Choice; onChange(choice: Choice): void }): ReactNode {
  return (
    <>
      <fieldset className={classes.options} aria-label="Symbols">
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
            {set}
          </label>
        ))}
      </fieldset>
      <fieldset className={classes.options} aria-label="Goal, in rounds">
        <span aria-hidden="true">Goal</span>
        {GOALS.map((goal) => (
          <label key={goal} data-chosen={goal === choice.goal}>
            <input
              type="radio"
              name="goal"
              checked={goal === choice.goal}
              onChange={() => onChange({ ...choice, goal })}
            />
            {goal}
          </label>
        ))}
      </fieldset>
    </>
  );
}
