import { Button, FileButton, Group, NativeSelect, Stack, Text, Textarea } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type KeyboardEvent, type ReactNode, type Ref, useRef, useState } from "react";
import { must } from "#kernel/must.ts";
import { useAction } from "#platform/public/client.ts";
import { formatNumber, Icon, Problem, t } from "#platform/public/ui.ts";
import { IMAGE_TYPES, uploadImage } from "#site/public/client.ts";
import { thumbnailUrl } from "#site/public/shared.ts";
import {
  type Draft,
  LIMITS,
  lacksOf,
  POINTS,
  QUESTION_TYPES,
  type QuestionType,
  USUAL_POINTS,
} from "../../rules/questions.ts";
import { KIND_NAMES } from "../words.ts";
import { AnswerFields } from "./answer-fields.tsx";
import { asKind, isBlank, linesOf, savedForm } from "./draft.ts";
import classes from "./editor.module.css";

const SECONDS = [5, 10, 20, 30, 45, 60, 90, 120, 180, 240];

interface QuestionFormProps {
  question: Draft;
  textRef: Ref<HTMLTextAreaElement>;
  /** It takes a function, since an upload may end after more has been typed. */
  onEdit(change: (question: Draft) => Draft): void;
  /** Enter was pressed in its last field. */
  onDone(): void;
}

/** Where Enter leads from that field, or nothing at the end of the question. */
function fieldAfter(field: HTMLElement, form: HTMLElement, question: Draft): HTMLElement | null | undefined {
  const steps = [...form.querySelectorAll<HTMLElement>("[data-step]")];
  const at = steps.indexOf(field);
  if (at < 0) return undefined;
  const isAtEnd = at > 0 && steps.slice(at).every((step) => "value" in step && !step.value);
  const next = isAtEnd ? undefined : steps[at + 1];
  const isUnmarked =
    question.type === "choice" && lacksOf(savedForm(question)).some(({ field }) => field === "correct");
  return next ?? (isUnmarked ? form.querySelector<HTMLElement>("[data-mark]") : undefined);
}

/** Text that is copied from an office program comes with a picture of itself. */
function pastedPicture({ files, types }: DataTransfer): File | undefined {
  const isText = types.includes("text/plain") && types.includes("text/html");
  return isText ? undefined : [...files].find(({ type }) => type.startsWith("image/"));
}

export function QuestionForm({ question, textRef, onEdit, onDone }: QuestionFormProps): ReactNode {
  const {
    type,
    text,
    imageId,
    seconds = LIMITS.seconds.usual,
    points = USUAL_POINTS,
    explanation = "",
  } = question;
  const [isOver, setOver] = useState(false);
  const resetFile = useRef<() => void>(null);
  // The arrow keys pass through other kinds, which must not cost this question its answers.
  const earlier = useRef(new Map<QuestionType, Draft>());
  const set = (
    change: Partial<Pick<Draft, "text" | "imageId" | "seconds" | "points" | "explanation">>,
  ): void => onEdit((was) => ({ ...was, ...change }));
  const upload = useAction({
    mutationFn: async (file: File) => set({ imageId: (await uploadImage(file)).id }),
    onSettled: () => resetFile.current?.(),
  });
  useWindowEvent("paste", (event) => {
    const file = event.clipboardData && pastedPicture(event.clipboardData);
    if (!file) return;
    event.preventDefault();
    upload.mutate(file);
  });
  const lacks = isBlank(question) ? [] : lacksOf(savedForm(question));

  function changeKind(next: QuestionType): void {
    earlier.current.set(type, question);
    const written = [...earlier.current.values()].filter(
      (each) => linesOf(each).length > 0 || each.type === "truefalse",
    );
    const source = [question, ...written].find((each) => "choices" in each && linesOf(each).length > 0);
    const answers = written.find((each) => each.type === next) ?? asKind(next, source ?? question);
    onEdit((was) => ({
      ...answers,
      text: was.text,
      imageId: was.imageId,
      seconds: was.seconds,
      points: was.points,
      explanation: was.explanation,
    }));
  }

  function onKeyDown(event: KeyboardEvent<HTMLFormElement>): void {
    const { key, shiftKey, ctrlKey, metaKey, target, currentTarget, nativeEvent } = event;
    if (key !== "Enter" || shiftKey || ctrlKey || metaKey || nativeEvent.isComposing) return;
    if (!(target instanceof HTMLElement && target.matches("input, [data-step]"))) return;
    event.preventDefault();
    const next = fieldAfter(target, currentTarget, question);
    if (next) next.focus();
    else if (!isBlank(question)) onDone();
  }

  return (
    <form
      className={classes.form}
      data-over={isOver}
      onSubmit={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        const [file] = event.dataTransfer.files;
        setOver(false);
        if (!file) return;
        event.preventDefault();
        upload.mutate(file);
      }}
    >
      <div className={classes.settings}>
        <NativeSelect
          label={t("Time")}
          data={[...new Set([...SECONDS, seconds])]
            .sort((a, b) => a - b)
            .map((each) => ({ value: String(each), label: t("{seconds} s", { seconds: each }) }))}
          value={seconds}
          onChange={({ target }) => set({ seconds: Number(target.value) })}
        />
        {type !== "poll" && type !== "slide" && (
          <NativeSelect
            label={t("Points")}
            data={POINTS.map((each) => ({ value: String(each), label: formatNumber(each) }))}
            value={points}
            onChange={({ target }) => set({ points: POINTS[target.selectedIndex] })}
          />
        )}
        <NativeSelect
          label={t("Kind")}
          data={QUESTION_TYPES.map((value) => ({ value, label: t(KIND_NAMES[value]) }))}
          value={type}
          onChange={({ target }) => changeKind(must(QUESTION_TYPES[target.selectedIndex]))}
        />
      </div>
      <Textarea
        ref={textRef}
        data-step
        label={type === "slide" ? t("Text") : t("Question")}
        classNames={{ input: classes.text }}
        size="lg"
        autosize
        minRows={2}
        enterKeyHint="next"
        maxLength={LIMITS.text}
        value={text}
        onChange={({ target }) => set({ text: target.value })}
      />
      <AnswerFields question={question} onChange={(next) => onEdit(() => next)} />
      <div className={classes.lacks} role="status">
        {lacks.length > 0 && (
          <p>
            <b>{t("Not played until it is finished.")}</b> {lacks.map(({ message }) => t(message)).join(" ")}
          </p>
        )}
      </div>
      <div className={classes.picture}>
        {imageId && <img src={thumbnailUrl(imageId)} alt={t("What this question shows")} />}
        <Stack gap={4}>
          <Group gap="xs">
            <FileButton
              accept={IMAGE_TYPES}
              resetRef={resetFile}
              onChange={(file) => file && upload.mutate(file)}
            >
              {(props) => (
                <Button
                  {...props}
                  variant="default"
                  loading={upload.isPending}
                  leftSection={!imageId && <Icon name="plus" size={16} />}
                >
                  {imageId ? t("Change the picture") : t("Add a picture")}
                </Button>
              )}
            </FileButton>
            {imageId && (
              <Button variant="default" onClick={() => set({ imageId: undefined })}>
                {t("Remove it")}
              </Button>
            )}
          </Group>
          <Text size="sm" c="dimmed">
            {t("Or paste one, or drop it here.")}
          </Text>
        </Stack>
      </div>
      <Problem error={upload.error} retry={() => upload.variables && upload.mutate(upload.variables)} />
      {type !== "slide" && (
        <Textarea
          label={t("Explanation")}
          placeholder={t("Optional. It is shown with the answer.")}
          size="md"
          autosize
          maxLength={LIMITS.text}
          value={explanation}
          onChange={({ target }) => set({ explanation: target.value })}
        />
      )}
    </form>
  );
}
