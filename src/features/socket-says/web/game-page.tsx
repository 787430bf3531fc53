import { Table, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { range } from "#kernel/numbers.ts";
import { ApiError, api, call } from "#platform/public/client.ts";
import { Column, Found, formatMoment, Page, PageTitle, Panel, Trans, t } from "#platform/public/ui.ts";
import { usePlayerName } from "#play/public/client.ts";
import { ContestStrip } from "#play/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { onlyFor } from "#site/public/ui.ts";
import type { GameView } from "../contract.ts";
import { roundOf } from "../rules/game.ts";
import { lengthOf, type Twist, twistOf } from "../rules/quick.ts";
import { rounds, SET_WORDS, TWIST_NAMES } from "../rules/words.ts";
import { Attempt } from "./play/attempt.tsx";
import { Symbols } from "./symbols.tsx";

const FAILED = { wrong: msg("Wrong"), late: msg("Too late"), quit: msg("Gave up") };
const SYMBOLS_SHOWN = 31;

function TwistName({ twist }: { twist: Twist | undefined }): ReactNode {
  return (
    twist && (
      <Text size="xs" c="dimmed">
        {t(TWIST_NAMES[twist])}
      </Text>
    )
  );
}

function Rounds({ game: { set, mode, sequence, players } }: { game: GameView }): ReactNode {
  return (
    <Table horizontalSpacing={6} aria-label={t("Rounds")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={68}>{t("Round")}</Table.Th>
          <Table.Th>{t("Sequence")}</Table.Th>
          {players.map(({ username }) => (
            <Table.Th key={username} ta="right" w="20%">
              {username}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {range(roundOf({ sequence, mode })).map((at) => (
          <Table.Tr key={at}>
            <Table.Th scope="row">{at + 1}</Table.Th>
            <Table.Td>
              {lengthOf(at + 1, mode) > SYMBOLS_SHOWN && "… "}
              <Symbols set={set} symbols={sequence.slice(0, lengthOf(at + 1, mode)).slice(-SYMBOLS_SHOWN)} />
              <TwistName twist={twistOf(at + 1, mode)} />
            </Table.Td>
            {players.map(({ username, times: { [at]: time }, failure }) => (
              <Table.Td key={username} ta="right">
                {time === undefined ? (
                  <b style={{ overflowWrap: "normal" }}>{failure && t(FAILED[failure])}</b>
                ) : (
                  t("{seconds, number, ::.0} s", { seconds: time / 1000 })
                )}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function Finished({ game }: { game: GameView }): ReactNode {
  return (
    <Page
      title={game.players.map(({ username, score }) => `${username}: ${t(rounds(score))}`).join(", ")}
      lead={`${t("Socket Says")}, ${game.mode === "quick" ? t("quick") : t(SET_WORDS[game.set])} · ${formatMoment(game.date)}`}
      width={820}
    >
      {game.contestId && <ContestStrip id={game.contestId} isInset />}
      <Panel>
        <Rounds game={game} />
        {game.players.map(
          ({ username, gave }) =>
            gave && (
              <Text key={username}>
                <Trans
                  id="{username} gave {symbols}"
                  values={{ username, symbols: <Symbols set={game.set} symbols={gave} /> }}
                />
              </Text>
            ),
        )}
      </Panel>
    </Page>
  );
}

/** An attempt that ends while it is on view keeps its stage, and gains its rounds. */
function Game({ game: loaded, userId }: { game: GameView; userId: string }): ReactNode {
  const [first, ...rivals] = loaded.players;
  const username = usePlayerName(loaded.contestId, first && { ...first, id: first.userId ?? "" });
  const game = first && username ? { ...loaded, players: [{ ...first, username }, ...rivals] } : loaded;
  const isOver = game.players.length > 0;
  const [wasOver] = useState(isOver);
  if (wasOver || !game.contestId) return <Finished game={game} />;
  return (
    <>
      <PageTitle>{t("Socket Says")}</PageTitle>
      <Attempt game={game} contestId={game.contestId} userId={userId} />
      {isOver && game.sequence.length > 0 && (
        <Column title={t("Socket Says")} width={820}>
          <Panel>
            <Rounds game={game} />
          </Panel>
        </Column>
      )}
    </>
  );
}

const MembersOnly = onlyFor("user", () => null);

export default function GamePage(): ReactNode {
  const { id = "" } = useParams();
  const user = useUser();
  const query = useQuery({
    queryKey: ["socket-says", "game", id],
    queryFn: () => call(api.GET("/api/socket-says/games/{id}", { params: { path: { id } } })),
    refetchInterval: ({ state }) => state.data?.players.length === 0 && 5000,
    enabled: user !== null,
  });
  // A guest may see their own games only.
  if (!user || (user.guest && query.error instanceof ApiError && query.error.status === 403))
    return <MembersOnly />;
  return (
    <Found query={query} action={t("Back to Socket Says")} to="/socket-says">
      {(game) => <Game key={game.id} game={game} userId={user.id} />}
    </Found>
  );
}
