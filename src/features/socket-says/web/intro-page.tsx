import { NativeSelect, Stack, Text } from "@mantine/core";
import { useInterval } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { refresh } from "#platform/public/client.ts";
import { SECOND } from "#platform/public/shared.ts";
import { Column, Empty, Halves, Panel, t, Volume } from "#platform/public/ui.ts";
import { useBoards } from "#play/public/client.ts";
import { BoardTable } from "#play/public/ui.ts";
import { useSignInLinks, useUser } from "#site/public/client.ts";
import { INSTRUCTIONS } from "../rules/game.ts";
import { howToAnswer, SET_NAMES, SETS } from "../rules/symbols.ts";
import { QUICK_RULES } from "../rules/words.ts";
import { Command } from "./command.tsx";
import OwnGames from "./own-games.tsx";
import { FreePlay } from "./play/free-play.tsx";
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
      aria-label={t("Set")}
      data={boards.map((each) => ({ value: each.title, label: t(each.title) }))}
      onChange={({ target }) => setTitle(target.value)}
    />
  );
  return (
    <Panel title={t("High scores")} aside={choice}>
      {board && <BoardTable board={board} period="all" />}
      {!isMember && (
        <Empty action={t("Log in")} to={login}>
          {t("The high scores are for members.")}
        </Empty>
      )}
    </Panel>
  );
}

export default function IntroPage(): ReactNode {
  return (
    <>
      <FreePlay />
      <Column title={t("Socket Says")}>
        <Halves>
          <Stack gap={20}>
            <Panel title={t("How to play")}>
              <Text>
                {t(
                  "The pads light up one after another. Press them in the same order before the ring runs out. Each round adds one, and a wrong pad ends the game. On a keyboard, press a colour's first letter, a digit or an arrow key.",
                )}
              </Text>
              <Text>
                {t(
                  "Aim for 8, 14, 20 or 31 rounds, or go on endlessly. In a duel you both get the same sequence, and whoever lasts longer wins.",
                )}
              </Text>
              <Text>
                {t("The quick mode has a board of its own.")} {t(QUICK_RULES)}{" "}
                {t("Its tones are also drawn as notes, so it can be played without sound.")}
              </Text>
              <Volume />
            </Panel>
            <HighScores />
            <OwnGames title={t("Your games")} />
          </Stack>
          <Panel title={t("Play in a terminal")}>
            <Text>
              {t(
                "The same game, on the same boards, for a computer with Node 20.19 or later. Paste this line into a terminal:",
              )}
            </Text>
            <Command />
            <Text>{t(INSTRUCTIONS)}</Text>
            {SET_NAMES.map((set) => (
              <div key={set}>
                <Symbols set={set} symbols={SETS[set]} isNamed />
                <Text size="sm" c="dimmed">
                  {t(howToAnswer(set))}
                </Text>
              </div>
            ))}
          </Panel>
        </Halves>
      </Column>
    </>
  );
}
