import { Badge, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { msg } from "#kernel/messages.ts";
import { api, call, refresh } from "#platform/public/client.ts";
import { Empty, formatMoment, Loaded, Pager, Panel, Rows, t, usePageInAddress } from "#platform/public/ui.ts";
import { useSocketEvents, useUser } from "#site/public/client.ts";
import type { GameView, SaysNews } from "../contract.ts";
import { SETS } from "../rules/symbols.ts";
import { SET_WORDS } from "../rules/words.ts";
import { Symbols } from "./symbols.tsx";

const OUTCOMES = { won: msg("won"), lost: msg("lost"), draw: msg("outcome|draw") };

function Row({ game, userId }: { game: GameView; userId: string }): ReactNode {
  const own = game.players.find((player) => player.userId === userId);
  const rival = game.players.find((player) => player !== own);
  const [count, kind] = [own?.score ?? 0, game.mode === "quick" ? t("quick") : t(SET_WORDS[game.set])];
  return (
    <li>
      <Link to={`/socket-says/games/${game.id}`}>
        <Symbols set={game.set} symbols={SETS[game.set].slice(0, 2)} />
        <div>
          <Text fw={800}>
            {rival
              ? t("{count, plural, one {# round} other {# rounds}} of {kind} against {name}", {
                  count,
                  kind,
                  name: rival.username,
                })
              : t("{count, plural, one {# round} other {# rounds}} of {kind}", { count, kind })}
          </Text>
          <Text size="xs" c="dimmed">
            {formatMoment(game.date)}
          </Text>
        </div>
        {(rival || own?.outcome === "won") && (
          <Badge variant={own?.outcome === "won" ? "filled" : "default"}>
            {own && t(OUTCOMES[own.outcome])}
          </Badge>
        )}
      </Link>
    </li>
  );
}

export default function OwnGames({ title = t("Socket Says") }: { title?: string }): ReactNode {
  const user = useUser();
  const [page, setPage] = usePageInAddress("says");
  const games = useQuery({
    queryKey: ["socket-says", "games", page],
    queryFn: () => call(api.GET("/api/socket-says/games", { params: { query: { page, size: 5 } } })),
    placeholderData: keepPreviousData,
    enabled: user?.guest === false,
  });
  // Also for a game in a terminal, while this page stays in view.
  const catchUp = (): Promise<void> => refresh("socket-says", "standings", "challenges");
  useSocketEvents<SaysNews>({ "socket-says:finished": catchUp, connect: catchUp });
  if (user?.guest !== false) return null;
  return (
    <Panel title={title}>
      <Loaded query={games}>
        {(list) =>
          list.total === 0 ? (
            <Empty action={t("Play")} to="/socket-says">
              {t("The games that you finish will be here.")}
            </Empty>
          ) : (
            <>
              <Rows>
                {list.items.map((game) => (
                  <Row key={game.id} game={game} userId={user.id} />
                ))}
              </Rows>
              <Pager list={list} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}
