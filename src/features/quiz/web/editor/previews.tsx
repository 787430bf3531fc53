import { memo, type ReactNode } from "react";
import { t } from "#platform/public/ui.ts";
import type { Draft, Question } from "../../rules/questions.ts";
import { PhonePreview, ScreenPreview } from "../play/preview.tsx";
import { savedForm } from "./draft.ts";
import classes from "./editor.module.css";

const GAP = "…";

function atLeastTwo<Line>(lines: Line[], gap: Line): Line[] {
  return [...lines, gap, gap].slice(0, Math.max(2, lines.length));
}

/** With something in the place of whatever it lacks. */
function playable(typed: Draft): Question {
  const saved = savedForm(typed);
  const draft = {
    ...saved,
    text: saved.text || (saved.type === "slide" && saved.imageId ? "" : t("Your question")),
  };
  switch (draft.type) {
    case "choice":
      return {
        ...draft,
        choices: atLeastTwo(draft.choices, GAP),
        correct: draft.correct.length > 0 ? draft.correct : [0],
      };
    case "order":
      return { ...draft, choices: atLeastTwo(draft.choices, GAP) };
    case "pairs":
      return {
        ...draft,
        pairs: atLeastTwo<[string, string]>(draft.pairs, ["", ""]).map(([left, right]) => [
          left || GAP,
          right || GAP,
        ]),
      };
    case "truefalse":
      return { ...draft, correct: draft.correct ?? true };
    case "number":
      return { ...draft, correct: draft.correct ?? 0 };
    default:
      return draft;
  }
}

export const Previews = memo(
  ({ draft, ...place }: { draft: Draft; number: number; count: number }): ReactNode => {
    const question = playable(draft);
    return (
      <aside className={classes.previews} aria-label={t("Preview")}>
        <figure>
          <figcaption>{t("On the big screen")}</figcaption>
          <div inert>
            <ScreenPreview question={question} {...place} />
          </div>
        </figure>
        <figure>
          <figcaption>{t("On a phone")}</figcaption>
          <div className={classes.phone} inert>
            <PhonePreview question={question} {...place} />
          </div>
        </figure>
      </aside>
    );
  },
);
