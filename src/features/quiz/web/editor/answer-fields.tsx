// The fields for each kind's answers. Enter leads through those that have `data-step`.

import {
  ActionIcon,
  Button,
  Checkbox,
  Group,
  Radio,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
} from "@mantine/core";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { range } from "#kernel/numbers.ts";
import { Icon, t } from "#platform/public/ui.ts";
import { readingsOf } from "../../rules/answers.ts";
import { type Draft, LIMITS, type QuestionType } from "../../rules/questions.ts";
import { decimalSign, plainNumber } from "../words.ts";
import { moved } from "./draft.ts";
import classes from "./editor.module.css";

interface Props<Type extends QuestionType = QuestionType> {
  question: Extract<Draft, { type: Type }>;
  onChange(question: Draft): void;
}

const USUAL_CHOICES = 4;
const { min: LEAST, max: MOST } = LIMITS.choices;

function padded<Line>(lines: Line[], length: number, empty: Line): Line[] {
  return range(Math.max(length, lines.length)).map((at) => lines[at] ?? empty);
}

/** With an empty line to go on in. */
function withSpare(lines: string[], least: number, most: number): string[] {
  return padded(lines, Math.min(most, Math.max(least, lines.findLastIndex(Boolean) + 2)), "");
}

/** -1 or 1 for Alt with an arrow key, which moves things in lists. */
export function shiftOf({ altKey, key }: KeyboardEvent): number {
  if (!altKey) return 0;
  return key === "ArrowUp" ? -1 : Number(key === "ArrowDown");
}

interface LineProps {
  label: string;
  value: string;
  onChange(value: string): void;
  onKeyDown?(event: KeyboardEvent<HTMLInputElement>): void;
}

function Line({ label, onChange, ...input }: LineProps): ReactNode {
  return (
    <TextInput
      {...input}
      data-step
      flex={1}
      miw={0}
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      enterKeyHint="next"
      maxLength={LIMITS.choice}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

function Hint({ children }: { children: ReactNode }): ReactNode {
  return (
    <Text size="sm" c="dimmed">
      {children}
    </Text>
  );
}

function ChoiceFields({ question, onChange }: Props<"choice">): ReactNode {
  const { correct, pickAll = false } = question;
  const choices = padded(question.choices, USUAL_CHOICES, "");
  function toggle(at: number): void {
    onChange({
      ...question,
      choices,
      correct: correct.includes(at) ? correct.filter((each) => each !== at) : [...correct, at],
    });
  }
  function type(at: number, text: string): void {
    const isMarking = text === `*${choices[at]}` && !correct.includes(at);
    if (isMarking) toggle(at);
    else onChange({ ...question, choices: choices.with(at, text) });
  }
  return (
    <>
      <Hint>{t("Tick the right answer, or type * before it. Empty lines are left out.")}</Hint>
      {choices.map((choice, at) => (
        <div key={at} className={classes.line} data-right={correct.includes(at)}>
          <Checkbox
            data-mark
            size="lg"
            color="green.9"
            aria-label={t("Choice {number} is right", { number: at + 1 })}
            checked={correct.includes(at)}
            onChange={() => toggle(at)}
            onKeyDown={({ key }) => choices[Number(key) - 1] && toggle(Number(key) - 1)}
          />
          <Line
            label={t("Choice {number}", { number: at + 1 })}
            value={choice}
            onChange={(text) => type(at, text)}
          />
        </div>
      ))}
      <Group justify="space-between">
        <Checkbox
          label={t("Players must pick every right choice")}
          checked={pickAll}
          onChange={({ target }) => onChange({ ...question, pickAll: target.checked })}
        />
        {choices.length < MOST && (
          <Button
            variant="default"
            size="compact-sm"
            onClick={({ currentTarget: { form } }) => {
              flushSync(() => onChange({ ...question, choices: [...choices, ""] }));
              [...(form?.querySelectorAll<HTMLElement>("[data-step]") ?? [])].at(-1)?.focus();
            }}
          >
            {t("Add a choice")}
          </Button>
        )}
      </Group>
    </>
  );
}

function TruthFields({ question, onChange }: Props<"truefalse">): ReactNode {
  const set = (correct: boolean): void => onChange({ ...question, correct });
  const [trueKey, falseKey] = [t("True"), t("False")].map((word) => word.charAt(0).toUpperCase());
  return (
    <Radio.Group
      label={t("The statement is")}
      description={t("Press {trueKey} or {falseKey}.", { trueKey, falseKey })}
      value={String(question.correct)}
      onChange={(value) => set(value === "true")}
      onKeyDown={({ key, ctrlKey, metaKey }) => {
        const letter = key.toUpperCase();
        if ([trueKey, falseKey].includes(letter) && !ctrlKey && !metaKey) set(letter === trueKey);
      }}
    >
      <Group mt="xs" gap="xl">
        <Radio data-step size="lg" value="true" label={t("True")} />
        <Radio size="lg" value="false" label={t("False")} />
      </Group>
    </Radio.Group>
  );
}

/** In English, "1,500" is fifteen hundred, and "1.500" one and a half. In German it is the other way round. */
function numberOf(text: string): number | undefined {
  return readingsOf(text).at(text.includes(decimalSign()) ? 0 : -1);
}

function NumberField(props: {
  label: string;
  value?: number;
  isSigned?: boolean;
  onChange(value?: number): void;
}): ReactNode {
  const { label, value, isSigned, onChange } = props;
  const read = (text: string): number | undefined =>
    isSigned || !/^\s*[-−]/.test(text) ? numberOf(text) : undefined;
  const [typed, setTyped] = useState("");
  const text = read(typed) === value ? typed : value === undefined ? "" : plainNumber(value);
  return (
    <TextInput
      data-step
      label={label}
      autoComplete="off"
      maxLength={30}
      value={text}
      inputWrapperOrder={["label", "input", "description", "error"]}
      description={
        value !== undefined &&
        readingsOf(text).length > 1 &&
        t("Read as {number}", { number: plainNumber(value) })
      }
      error={
        value === undefined &&
        /[^-\s]/.test(text) &&
        (isSigned ? t("Type a number.") : t("Type a number of 0 or more."))
      }
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(read(target.value));
      }}
    />
  );
}

function NumberFields({ question, onChange }: Props<"number">): ReactNode {
  return (
    <>
      <SimpleGrid cols={2}>
        <NumberField
          label={t("Right number")}
          isSigned
          value={question.correct ?? undefined}
          onChange={(correct) => onChange({ ...question, correct: correct ?? null })}
        />
        <NumberField
          label={t("Give or take")}
          value={question.tolerance}
          onChange={(tolerance) => onChange({ ...question, tolerance })}
        />
      </SimpleGrid>
      <Hint>{t("With no margin, a closer guess earns more. With 0, only the exact number counts.")}</Hint>
    </>
  );
}

function Lines({
  labelOf,
  lines,
  onChange,
}: {
  labelOf(number: number): string;
  lines: string[];
  onChange(lines: string[]): void;
}): ReactNode {
  return lines.map((line, at) => (
    <Line key={at} label={labelOf(at + 1)} value={line} onChange={(text) => onChange(lines.with(at, text))} />
  ));
}

function OrderFields({ question, onChange }: Props<"order">): ReactNode {
  const choices = withSpare(question.choices, LEAST, MOST);
  const move = (from: number, to: number): void =>
    onChange({ ...question, choices: moved(choices, from, to) });
  return (
    <>
      <Hint>{t("Write them in the right order. Players get them shuffled.")}</Hint>
      {choices.map((choice, at) => (
        <div key={at} className={classes.line}>
          <b aria-hidden="true">{at + 1}</b>
          <Line
            label={t("Item {number}", { number: at + 1 })}
            value={choice}
            onChange={(text) => onChange({ ...question, choices: choices.with(at, text) })}
            onKeyDown={(event) => {
              const to = at + shiftOf(event);
              if (to === at || !(to in choices)) return;
              event.preventDefault();
              move(at, to);
              event.currentTarget.form?.querySelectorAll<HTMLElement>("input[data-step]")[to]?.focus();
            }}
          />
          <ActionIcon
            className={classes.upright}
            variant="default"
            size="lg"
            style={{ visibility: at > 0 && choice ? undefined : "hidden" }}
            aria-label={t("Move item {number} up", { number: at + 1 })}
            onClick={() => move(at, at - 1)}
          >
            <Icon name="back" size={16} />
          </ActionIcon>
        </div>
      ))}
    </>
  );
}

function PairFields({ question, onChange }: Props<"pairs">): ReactNode {
  const { length } = withSpare(
    question.pairs.map((pair) => pair.join("")),
    LEAST,
    MOST,
  );
  const pairs = padded<[string, string]>(question.pairs, length, ["", ""]);
  const set = (at: number, pair: [string, string]): void =>
    onChange({ ...question, pairs: pairs.with(at, pair) });
  return (
    <>
      <Hint>{t("Write each beside its match. Players get the right side shuffled.")}</Hint>
      {pairs.map(([left, right], at) => (
        <div key={at} className={classes.line}>
          <Line
            label={t("Item {number}", { number: at + 1 })}
            value={left}
            onChange={(text) => set(at, [text, right])}
          />
          <b aria-hidden="true">=</b>
          <Line
            label={t("pair|Match {number}", { number: at + 1 })}
            value={right}
            onChange={(text) => set(at, [left, text])}
          />
        </div>
      ))}
    </>
  );
}

function fieldsFor(question: Draft, onChange: Props["onChange"]): ReactNode {
  switch (question.type) {
    case "choice":
      return <ChoiceFields question={question} onChange={onChange} />;
    case "truefalse":
      return <TruthFields question={question} onChange={onChange} />;
    case "number":
      return <NumberFields question={question} onChange={onChange} />;
    case "order":
      return <OrderFields question={question} onChange={onChange} />;
    case "pairs":
      return <PairFields question={question} onChange={onChange} />;
    case "text":
      return (
        <>
          <Hint>{t("Any of these counts. Case, accents, spacing and punctuation do not matter.")}</Hint>
          <Lines
            labelOf={(number) => t("Answer {number}", { number })}
            lines={withSpare(question.accepted, 1, LIMITS.accepted)}
            onChange={(accepted) => onChange({ ...question, accepted })}
          />
        </>
      );
    case "poll":
      return (
        <>
          <Hint>
            {t("A poll gives no points. With no choices, players type a word, and the screen shows a cloud.")}
          </Hint>
          <Lines
            labelOf={(number) => t("Choice {number}", { number })}
            lines={withSpare(question.choices ?? [], LEAST, MOST)}
            onChange={(choices) => onChange({ ...question, choices })}
          />
        </>
      );
    case "slide":
      return <Hint>{t("A slide shows its text and picture, and asks nothing.")}</Hint>;
  }
}

export function AnswerFields({ question, onChange }: Props): ReactNode {
  return (
    <Stack key={question.type} gap={8}>
      {fieldsFor(question, onChange)}
    </Stack>
  );
}
