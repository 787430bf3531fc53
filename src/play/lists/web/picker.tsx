// Chooses a round's list, and lets the host paste a new one on the spot. It stands inside another form.

import { Button, Group, NativeSelect, Paper, Pill, Stack, Text, Textarea, TextInput } from "@mantine/core";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { api, call, queryClient, useAction } from "#platform/public/client.ts";
import { ActionButton, Problem, t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { PickerProps } from "../../web/feature.ts";
import type { ListSummary, ListView } from "../contract.ts";
import { BUILT_IN, type Kind, LIMITS } from "../rules/limits.ts";
import { type Pasted, readPaste, type Skipped } from "../rules/paste.ts";

const KEY = ["word-lists"];
const PREVIEWED = 60;

const WORDING: Record<
  Kind,
  { builtIn: string; paste: string; hint: string; sample: string; count(count: number): string }
> = {
  words: {
    builtIn: msg("The built-in words"),
    paste: msg("Paste your own words"),
    hint: msg("One to a line, or with commas between them."),
    sample: msg("volcano, glacier, waterfall"),
    count: (count) => t("{count, plural, one {# word} other {# words}}", { count }),
  },
  prompts: {
    builtIn: msg("The built-in prompts"),
    paste: msg("Paste your own prompts"),
    hint: msg("One to a line. Write ___ for a blank to fill in."),
    sample: msg("The real reason the printer is broken\nOur new motto: ___"),
    count: (count) => t("{count, plural, one {# prompt} other {# prompts}}", { count }),
  },
  categories: {
    builtIn: msg("The built-in categories"),
    paste: msg("Paste your own categories"),
    hint: msg("One to a line, as the room should read it."),
    sample: msg("Name a river\nName something in the staff room"),
    count: (count) => t("{count, plural, one {# category} other {# categories}}", { count }),
  },
};

function useLists(): UseQueryResult<ListSummary[]> {
  return useQuery({
    queryKey: KEY,
    queryFn: async () => (await call(api.GET("/api/word-lists"))).items,
    enabled: useUser()?.guest === false,
  });
}

export function ListName({ value }: { value: string }): ReactNode {
  return useLists().data?.find(({ id }) => id === value)?.title;
}

function whyLeftOut(kind: Kind, reason: Skipped["reason"], items: string): string {
  if (reason === "heading") return t("Left out as a heading: {items}", { items });
  if (reason === "repeat") return t("Left out as a repeat: {items}", { items });
  if (reason === "too-long")
    return t("Left out for having over {limit} characters: {items}", { limit: LIMITS.item[kind], items });
  return t("Left out, since a list holds {limit}: {items}", { limit: LIMITS.items, items });
}

function Preview({ kind, pasted: { items, skipped, columns } }: { kind: Kind; pasted: Pasted }): ReactNode {
  return (
    <>
      <Text role="status" size="sm" fw={800}>
        {items.length > 0 && WORDING[kind].count(items.length)}
      </Text>
      {items.length > 0 && (
        <Pill.Group
          gap={4}
          mah={120}
          style={{ overflowY: "auto" }}
          role="group"
          aria-label={t("As it will be saved")}
          tabIndex={0}
        >
          {items.slice(0, PREVIEWED).map((item) => (
            <Pill key={item}>
              <bdi>{item}</bdi>
            </Pill>
          ))}
          {items.length > PREVIEWED && (
            <Text size="xs">{t("and {count} more", { count: items.length - PREVIEWED })}</Text>
          )}
        </Pill.Group>
      )}
      {columns > 1 && (
        <Text size="sm">
          {t("This has {columns} columns, and every cell counts. For fewer, copy only one column.", {
            columns,
          })}
        </Text>
      )}
      {[...new Set(skipped.map(({ reason }) => reason))].map((reason) => (
        <Text key={reason} size="sm" lineClamp={2} style={{ overflowWrap: "anywhere" }}>
          {whyLeftOut(
            kind,
            reason,
            skipped
              .flatMap((each) => (each.reason === reason ? t("“{text}”", { text: each.text }) : []))
              .join(", "),
          )}
        </Text>
      ))}
    </>
  );
}

interface EditorProps {
  kind: Kind;
  /** None for a new one. */
  list?: ListView;
  /** Names the list to play with from here on, if that has changed. */
  onDone(id?: string): void;
}

function Editor({ kind, list, onDone }: EditorProps): ReactNode {
  const [title, setTitle] = useState(list?.title ?? "");
  const [text, setText] = useState(list?.items.join("\n") ?? "");
  const shown = useDeferredValue(text);
  const pasted = useMemo(() => readPaste(kind, shown.slice(0, LIMITS.text)), [kind, shown]);
  const params = { path: { id: list?.id ?? "" } };
  async function finish(id: string): Promise<void> {
    await queryClient.invalidateQueries({ queryKey: KEY });
    onDone(id);
  }
  const save = useAction({
    mutationFn: () =>
      list
        ? call(api.PUT("/api/word-lists/{id}", { params, body: { title, text } }))
        : call(api.POST("/api/word-lists", { body: { kind, title, text } })),
    onSuccess: ({ id }) => finish(id),
  });
  const remove = useAction({
    mutationFn: () => call(api.DELETE("/api/word-lists/{id}", { params })),
    onSuccess: () => finish(BUILT_IN),
  });
  const { paste, hint, sample } = WORDING[kind];
  return (
    <Paper withBorder p="sm">
      <Stack gap="xs">
        <Textarea
          label={t(paste)}
          description={t([
            hint,
            msg("A column of a spreadsheet works too. Up to {items}, of {characters} characters each.", {
              items: LIMITS.items,
              characters: LIMITS.item[kind],
            }),
          ])}
          placeholder={t(sample)}
          rows={6}
          dir="auto"
          autoFocus
          value={text}
          error={
            text.length > LIMITS.text &&
            t("That is over {limit, number} characters. Make two lists of it.", { limit: LIMITS.text })
          }
          onChange={({ target }) => setText(target.value)}
        />
        <Preview kind={kind} pasted={pasted} />
        <TextInput
          label={t("Name of the list")}
          placeholder={pasted.items.slice(0, 3).join(", ")}
          maxLength={LIMITS.title}
          value={title}
          onChange={({ target }) => setTitle(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
            event.preventDefault();
            save.mutate();
          }}
        />
        <Group gap="xs" align="start">
          <ActionButton action={save}>{t("Save the list")}</ActionButton>
          <Button variant="default" onClick={() => onDone()}>
            {t("Cancel")}
          </Button>
          {list && (
            <ActionButton
              action={remove}
              variant="subtle"
              ask={{
                title: t("Delete this list?"),
                text: t("Planned rounds that use it will need another."),
                action: t("Delete"),
              }}
            >
              {t("Delete")}
            </ActionButton>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}

function ListPicker({ kind, name, defaultValue, ...field }: PickerProps & { kind: Kind }): ReactNode {
  const [id, setId] = useState(defaultValue);
  const [editing, setEditing] = useState<{ list?: ListView }>();
  const { data, error, refetch } = useLists();
  const open = useAction({
    mutationFn: () => call(api.GET("/api/word-lists/{id}", { params: { path: { id } } })),
    onSuccess: (list) => setEditing({ list }),
  });
  const lists = data?.filter((list) => list.kind === kind) ?? [];
  const isOwn = lists.some((list) => list.id === id);
  const { builtIn, paste, count } = WORDING[kind];
  return (
    <Stack gap={6} style={{ gridColumn: "1 / -1" }}>
      <NativeSelect
        {...field}
        name={name}
        description={
          isOwn && t("If the room needs more than your list has left, built-in ones fill the gap.")
        }
        // An empty value is refused, so the form around this cannot be sent past a list that is not saved yet.
        value={editing ? "" : id}
        data={[
          ...(editing ? [{ value: "", label: editing.list?.title ?? t("A new list") }] : []),
          { value: BUILT_IN, label: t(builtIn) },
          ...lists.map((list) => ({ value: list.id, label: `${list.title} (${count(list.count)})` })),
          ...(isOwn || id === BUILT_IN
            ? []
            : [{ value: id, label: data ? t("A list that is gone") : t("The chosen list") }]),
        ]}
        onChange={({ target }) => {
          setId(target.value);
          setEditing(undefined);
        }}
      />
      {editing && (
        <Editor
          kind={kind}
          list={editing.list}
          onDone={(chosen = id) => {
            setId(chosen);
            setEditing(undefined);
          }}
        />
      )}
      {!editing && !field.disabled && (
        <Group gap="xs" align="start">
          <Button variant="default" size="compact-md" onClick={() => setEditing({})}>
            {t(paste)}
          </Button>
          {isOwn && (
            <ActionButton action={open} variant="default" size="compact-md">
              {t("Change this list")}
            </ActionButton>
          )}
        </Group>
      )}
      <Problem error={error} retry={refetch} />
    </Stack>
  );
}

export function fieldFor(kind: Kind): ComponentType<PickerProps> {
  return (props) => <ListPicker {...props} kind={kind} />;
}
