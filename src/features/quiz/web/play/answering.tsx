// How a player gives each kind of answer.

import { Button, Group, TextInput } from "@mantine/core";
import { xor } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { t } from "#platform/public/ui.ts";
import type { Answer, Asked } from "../../rules/answers.ts";
import { LIMITS } from "../../rules/questions.ts";
import classes from "./play.module.css";
import { isPicking, optionsOf, Shape } from "./question.tsx";

interface AnsweringProps {
  question: Asked;
  isBusy: boolean;
  /** Absent where it is only shown. */
  send?(answer: Answer): void;
}

function Picking({ question, isBusy, send }: AnsweringProps): ReactNode {
  const [picked, setPicked] = useState<number[]>([]);
  function press(at: number): void {
    setPicked(question.pickAll ? xor(picked, [at]) : [at]);
    if (!question.pickAll) send?.(question.type === "truefalse" ? at === 0 : [at]);
  }
  return (
    <>
      <div className={classes.tiles}>
        {optionsOf(question).map(({ at, text, look }) => (
          <button
            key={at}
            type="button"
            className={classes.tile}
            data-look={look}
            data-faded={isBusy && !picked.includes(at)}
            aria-pressed={question.pickAll ? picked.includes(at) : undefined}
            disabled={!send || isBusy}
            onClick={() => press(at)}
          >
            <Shape at={look} />
            <bdi>{text}</bdi>
            {question.pickAll && <i aria-hidden="true">{picked.includes(at) && "✓"}</i>}
          </button>
        ))}
      </div>
      {question.pickAll && send && (
        <Button size="lg" loading={isBusy} disabled={picked.length === 0} onClick={() => send(picked)}>
          {picked.length === 0 ? t("Pick at least one") : t("Send")}
        </Button>
      )}
    </>
  );
}

/** A tap puts a thing in the first free place, and another takes it out again. */
function Arranging({ question, isBusy, send }: AnsweringProps): ReactNode {
  const options = optionsOf(question);
  const [placed, setPlaced] = useState<(number | undefined)[]>(options.map(() => undefined));
  const free = placed.indexOf(undefined);
  const put = (place: number, at?: number): void =>
    setPlaced(placed.map((each, index) => (index === place ? at : each)));
  return (
    <>
      <ol className={classes.sequence}>
        {options.map(({ at: place }) => {
          const at = placed[place];
          return (
            <li key={place}>
              <bdi>{question.left?.[place] ?? place + 1}</bdi>
              {at === undefined ? (
                <span className={classes.gap} data-next={place === free} />
              ) : (
                <button
                  type="button"
                  className={classes.tile}
                  data-look={at}
                  disabled={isBusy}
                  aria-label={t("Take back {choice}", { choice: options[at]?.text })}
                  onClick={() => put(place)}
                >
                  <Shape at={at} />
                  <bdi>{options[at]?.text}</bdi>
                </button>
              )}
            </li>
          );
        })}
      </ol>
      {free === -1 ? (
        <Button size="lg" autoFocus loading={isBusy} onClick={() => send?.(placed.flatMap((at) => at ?? []))}>
          {t("Send")}
        </Button>
      ) : (
        <div className={`${classes.tiles} ${classes.pool}`}>
          {options.map(({ at, text }) => (
            <button
              key={at}
              type="button"
              className={classes.tile}
              data-look={at}
              data-faded={placed.includes(at)}
              aria-disabled={placed.includes(at)}
              disabled={!send}
              onClick={() => !placed.includes(at) && put(free, at)}
            >
              <Shape at={at} />
              <bdi>{text}</bdi>
            </button>
          ))}
        </div>
      )}
    </>
  );
}

function Typing({ question, isBusy, send }: AnsweringProps): ReactNode {
  const [text, setText] = useState("");
  const isNumber = question.type === "number";
  return (
    <form
      className={classes.typing}
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && !isBusy) send?.(text);
      }}
    >
      <Group gap="xs" wrap="nowrap">
        <TextInput
          flex={1}
          size="xl"
          aria-label={t("Your answer")}
          placeholder={t("Your answer")}
          autoFocus={send !== undefined}
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          enterKeyHint="send"
          inputMode={isNumber ? "decimal" : "text"}
          maxLength={LIMITS.choice}
          disabled={!send}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        {isNumber && send && (
          // A phone's number pad has no minus.
          <Button
            size="xl"
            px="md"
            variant="default"
            aria-label={t("Change the sign")}
            onClick={() => setText(text.startsWith("-") ? text.slice(1) : `-${text}`)}
          >
            ±
          </Button>
        )}
      </Group>
      {send && (
        <Button type="submit" size="lg" loading={isBusy}>
          {t("Send")}
        </Button>
      )}
    </form>
  );
}

export function Answering(props: AnsweringProps): ReactNode {
  const { question } = props;
  if (question.type === "slide") return null;
  if (isPicking(question)) return <Picking {...props} />;
  return question.choices ? <Arranging {...props} /> : <Typing {...props} />;
}
