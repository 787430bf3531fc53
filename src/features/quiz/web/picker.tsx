// The quiz of a contest.

import { NativeSelect, Stack } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Problem, SearchField, t } from "#platform/public/ui.ts";
import type { PickerProps } from "#play/public/client.ts";
import { useUser } from "#site/public/client.ts";
import type { QuizSummary } from "../contract.ts";
import { readQuiz, useQuizzes } from "./queries.ts";
import { countOfQuestions, SOURCE_NAMES } from "./words.ts";

const MOST_LISTED = 100;

function useQuizTitle(id: string, isNeeded = true): string | undefined {
  const isMember = useUser()?.guest === false;
  return useQuery({
    queryKey: ["quizzes", "title", id],
    queryFn: async () => (await readQuiz(id)).title,
    enabled: isMember && isNeeded,
  }).data;
}

export function QuizName({ value }: { value: string }): ReactNode {
  return useQuizTitle(value);
}

function itemOf({ id, title, source, author, count }: QuizSummary) {
  const notes = [
    source === "shared" && t("by {author}", { author }),
    source !== "builtIn" && countOfQuestions(count ?? 0),
  ];
  const note = notes.filter(Boolean).join(", ");
  return { value: id, label: note ? `${title} (${note})` : title, disabled: count === 0 };
}

export default function QuizPicker({ defaultValue, ...field }: PickerProps): ReactNode {
  const [id, setId] = useState(defaultValue);
  const [q, setQ] = useState<string>();
  const { data: list, error, refetch } = useQuizzes({ q, size: MOST_LISTED });
  const items = list?.items ?? [];
  const isListed = items.some((quiz) => quiz.id === id);
  const title = useQuizTitle(id, list !== undefined && !isListed);
  const groups = Object.entries(SOURCE_NAMES)
    .map(([source, group]) => ({
      group: t(group),
      items: items.filter((quiz) => quiz.source === source).map(itemOf),
    }))
    .filter((group) => group.items.length > 0);
  return (
    <Stack gap={6} style={{ gridColumn: "1 / -1" }}>
      <NativeSelect
        {...field}
        data={[...(isListed ? [] : [{ value: id, label: title ?? t("The chosen quiz") }]), ...groups]}
        value={id}
        onChange={({ target }) => setId(target.value)}
      />
      {!field.disabled && (q || (list?.total ?? 0) > MOST_LISTED) && (
        <SearchField
          label={t("Narrow the list")}
          address={{ read: () => q, change: (values) => setQ(values.q) }}
        />
      )}
      <Problem error={error} retry={refetch} />
    </Stack>
  );
}
