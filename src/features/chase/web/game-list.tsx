import { SegmentedControl } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { api, call, queryClient, useAction } from "#platform/public/client.ts";
import { ActionButton, Loaded, Pager, Panel, t } from "#platform/public/ui.ts";
import type { AnyResult } from "../contract.ts";
import { forgetSaving } from "./saving.ts";

const ORDERS = [
  { value: "date", label: msg("Latest") },
  { value: "score", label: msg("Best") },
] as const;

export function DeleteGame({ game: { id, score } }: { game: AnyResult }): ReactNode {
  const remove = useAction({
    mutationFn: () => call(api.DELETE("/chase/games/{id}", { params: { path: { id } } })),
    onSuccess() {
      forgetSaving(id);
      return queryClient.invalidateQueries();
    },
  });
  return (
    <ActionButton
      action={remove}
      size="compact-sm"
      variant="default"
      aria-label={t("Delete the game of {score, plural, one {# point} other {# points}}", { score })}
      ask={{
        title: t("Delete this game?"),
        text: t(
          "Its {score, plural, one {# point leaves} other {# points leave}} the boards, and its replay is gone for good.",
          { score },
        ),
        action: t("Delete"),
      }}
    >
      {t("Delete")}
    </ActionButton>
  );
}

interface GameListProps {
  title: string;
  mode: AnyResult["mode"];
  className: string | undefined;
  /** Above the list. */
  note?: ReactNode;
  empty: ReactNode;
  /** Gives an `li`. */
  children(game: AnyResult): ReactNode;
}

/** The user's own finished games of one mode. */
export function GameList({ title, mode, className, note, empty, children }: GameListProps): ReactNode {
  const [query, setQuery] = useState<{ by: "date" | "score"; page: number }>({ by: "date", page: 1 });
  const games = useQuery({
    queryKey: ["chase", "games", mode, query],
    queryFn: () => call(api.GET("/chase/games", { params: { query: { ...query, mode } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Panel
      title={title}
      aside={
        Boolean(games.data?.total) && (
          <SegmentedControl
            aria-label={mode === "classic" ? t("Games") : t("Runs")}
            value={query.by}
            onChange={(by) => setQuery({ by, page: 1 })}
            data={ORDERS.map(({ value, label }) => ({ value, label: t(label) }))}
          />
        )
      }
    >
      {note}
      <Loaded query={games}>
        {(list) =>
          list.total === 0 ? (
            empty
          ) : (
            <>
              <ul className={className}>{list.items.map(children)}</ul>
              <Pager list={list} onChange={(page) => setQuery({ ...query, page })} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
