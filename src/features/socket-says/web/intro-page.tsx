import { NativeSelect, Stack, Text } from "@mantine/core";
import { useInterval } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { refresh, useBoards, useSignInLinks, useUser } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { Banner, BoardTable, Column, Empty, Halves, Panel } from "#platform/public/ui.ts";
import { INSTRUCTIONS } from "../rules/game.ts";
import { howToAnswer, SET_NAMES, SETS } from "../rules/symbols.ts";
import SaysArt from "./art.tsx";
import { Command } from "./command.tsx";
import OwnGames from "./own-games.tsx";
import { Symbols } from "./symbols.tsx";

function HighScores(): ReactNode {
  const { login } = useSignInLinks();
  const isMember = useUser()?.guest === false;
  const boards = useBoards().data?.filter(({ play }) => play === "/socket-says") ?? [];
  const [title, setTitle] = useState<string>();
  const board = boards.find((each) => each.title === title) ?? boards[0];
  // For other players' games. One's own are announced.
  useInterval(() => document.hidden || refresh("standings"), 15 * SECOND, { autoInvoke: true });
  const choice = board && (
    <NativeSelect
      aria-label="Set"
      data={boards.map((each) => each.title)}
      onChange={({ target }) => setTitle(target.value)}
    />
  );
  return (
    <Panel title="High scores" aside={choice}>
      {board && <BoardTable board={board} period="all" />}
      {!isMember && (
        <Empty action="Log in" to={login}>
          The high scores are for members.
        </Empty>
      )}
    </Panel>
  );
}

export default function IntroPage(): ReactNode {
  return (
    <Column title="Socket Says">
      <Banner
        title="Socket Says"
        text="A memory game for the terminal. It needs a computer with Node 20.19 or later. Paste this line into a terminal:"
        art={<SaysArt />}
      >
        <Command />
      </Banner>
      <Halves>
        <Panel title="How to play">
          <Text>{INSTRUCTIONS}</Text>
          {SET_NAMES.map((set) => (
            <div key={set}>
              <Symbols set={set} symbols={SETS[set]} isNamed />
              <Text size="sm" c="dimmed">
                {howToAnswer(set)}
              </Text>
            </div>
          ))}
          <Text>
            Aim for 8, 14, 20 or 31 rounds, or go on endlessly. For a duel, choose <b>Two players</b> and give
            a friend the code: you both get the same sequence, and whoever lasts longer wins.
          </Text>
        </Panel>
        <Stack gap={20}>
          <HighScores />
          <OwnGames title="Your games" />
        </Stack>
      </Halves>
    </Column>
  );
}
