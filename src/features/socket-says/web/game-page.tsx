import { Table, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { range } from "#kernel/numbers.ts";
import { api, call } from "#platform/public/client.ts";
import { ContestStrip, Found, formatMoment, onlyFor, Page, Panel, plural } from "#platform/public/ui.ts";
import type { GameView } from "../contract.ts";
import { INSTRUCTIONS } from "../rules/game.ts";
import { Command } from "./command.tsx";
import { Symbols } from "./symbols.tsx";

const FAILED = { wrong: "Wrong", late: "Too late", quit: "Gave up" };
const SYMBOLS_SHOWN = 31;

function Rounds({ game: { set, sequence, players } }: { game: GameView }): ReactNode {
  return (
    <Table horizontalSpacing={6} aria-label="Rounds">
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={60}>Round</Table.Th>
          <Table.Th>Sequence</Table.Th>
          {players.map(({ username }) => (
            <Table.Th key={username} ta="right" w="20%">
              {username}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {range(sequence.length).map((at) => (
          <Table.Tr key={at}>
            <Table.Th scope="row">{at + 1}</Table.Th>
            <Table.Td>
              {at >= SYMBOLS_SHOWN && "… "}
              <Symbols set={set} symbols={sequence.slice(0, at + 1).slice(-SYMBOLS_SHOWN)} />
            </Table.Td>
            {players.map(({ username, times: { [at]: time }, failure }) => (
              <Table.Td key={username} ta="right">
                {time === undefined ? <b>{failure && FAILED[failure]}</b> : `${(time / 1000).toFixed(1)} s`}
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

function Waiting({ contestId }: { contestId: string }): ReactNode {
  return (
    <Page title="Your attempt is ready" lead="Socket Says is played in a terminal." width={820}>
      <ContestStrip id={contestId} isInset />
      <Panel>
        <Text>
          Paste this line into a terminal and log in. Your game then begins after a countdown of three
          seconds, and this page shows how it went.
        </Text>
        <Command />
        <Text c="dimmed">{INSTRUCTIONS}</Text>
      </Panel>
    </Page>
  );
}

function GamePage(): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["socket-says", "game", id],
    queryFn: () => call(api.GET("/api/socket-says/games/{id}", { params: { path: { id } } })),
    refetchInterval: ({ state }) => state.data?.players.length === 0 && 3000,
  });
  return (
    <Found query={query} action="Back to Socket Says" to="/socket-says">
      {(game) =>
        game.contestId && game.players.length === 0 ? (
          <Waiting contestId={game.contestId} />
        ) : (
          <Page
            title={game.players
              .map(({ username, score }) => `${username}: ${plural(score, "round")}`)
              .join(", ")}
            lead={`Socket Says, ${game.set} · ${formatMoment(game.date)}`}
            width={820}
          >
            {game.contestId && <ContestStrip id={game.contestId} isInset />}
            <Panel>
              <Rounds game={game} />
              {game.players.map(
                ({ username, gave }) =>
                  gave && (
                    <Text key={username}>
                      {username} gave <Symbols set={game.set} symbols={gave} />
                    </Text>
                  ),
              )}
            </Panel>
          </Page>
        )
      }
    </Found>
  );
}

export default onlyFor("user", GamePage);
