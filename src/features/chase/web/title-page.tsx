import { Button, Group, Progress, SegmentedControl, Text } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, call, ownership, useAction } from "#platform/public/client.ts";
import { ActionButton, Banner, Column, Halves, Icon, Panel, Trans, t, Volume } from "#platform/public/ui.ts";
import { useBoards } from "#play/public/client.ts";
import { BoardTable } from "#play/public/ui.ts";
import { useEnsurePlayer } from "#site/public/client.ts";
import { PAGES } from "../pages.ts";
import { knowsRules } from "../rules/classic/replay.ts";
import { DIFFICULTIES, type Difficulty, POWER_UPS, TUNING, WEAPONS } from "../rules/classic/tuning.ts";
import { ITEMS } from "./art/items.ts";
import { ItemPicture } from "./art/pictures.tsx";
import { AskForRoom, type Room } from "./ask-for-room.tsx";
import classes from "./chase.module.css";
import { DIFFICULTY_NAMES } from "./difficulties.ts";
import { GameScreen } from "./play/game-screen.tsx";
import { Outbox } from "./saving-note.tsx";
import { useTune } from "./sound/soundtrack.ts";
import { FeatList, nextFeats } from "./survival/feats.tsx";
import ContinueRun from "./survival/home-action.tsx";
import { Daily } from "./survival/lobby/panels.tsx";
import { SurvivalPoster } from "./survival/poster.tsx";
import { useOverview } from "./survival/requests.ts";
import type { ClassicRun } from "./unsent-runs.ts";
import { useLoading } from "./use-loading.ts";

function TopTen(): ReactNode {
  const [id, setId] = useState("chase");
  const boards = useBoards().data?.filter(({ play }) => play === "/chase") ?? [];
  const board = boards.find((each) => each.id === id);
  return (
    <Panel title={t("Classic's top ten")}>
      <SegmentedControl
        aria-label={t("Board")}
        value={id}
        onChange={setId}
        data={boards.map((each) => ({ value: each.id, label: t(each.title) }))}
      />
      {board && <BoardTable board={board} period="all" />}
    </Panel>
  );
}

function HowToPlay(): ReactNode {
  return (
    <Panel title={t("How to play classic")}>
      <Text>
        <Trans
          id="Move with the <b>arrows</b> or <b>WASD</b> and aim with the <b>mouse</b>, or use two thumbs on a touch screen. You fire by yourself, once a second. Drive the rabbit into a corner: three catches finish a level, and every fifth level has a boss. <b>Esc</b> or <b>P</b> pauses."
          components={{ b: <b /> }}
        />
      </Text>
      <ul className={classes.legend}>
        {[...POWER_UPS, ...WEAPONS].map((item) => (
          <li key={item}>
            <ItemPicture item={item} />
            <div>
              <b>{t(ITEMS[item].name)}</b>
              <Text size="sm" c="dimmed" lh={1.2}>
                {t(ITEMS[item].effect)}
              </Text>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** Nothing while it cannot be had, since classic needs none of it. */
function SurvivalToday(): ReactNode {
  const { data } = useOverview();
  if (!data) return null;
  return (
    <Halves>
      <Daily {...data.daily} />
      <Panel title={t("Your next feats")}>
        <FeatList feats={nextFeats(data.feats, 5)} />
      </Panel>
    </Halves>
  );
}

export default function TitlePage(): ReactNode {
  const loaded = useLoading();
  const [difficulty, setDifficulty] = useLocalStorage<Difficulty>({
    key: "pitstop.chase.difficulty",
    defaultValue: "normal",
    getInitialValueInEffect: false,
  });
  const [game, setGame] = useState<ClassicRun>();
  const ensurePlayer = useEnsurePlayer();
  const begin = useAction({
    async mutationFn(room: Room): Promise<ClassicRun> {
      await ensurePlayer();
      const begun = {
        ...(await call(api.POST("/chase/games", { body: { difficulty, ...room } }))),
        difficulty,
      };
      if (!knowsRules(begun)) throw new Error(t("The game has been updated. Reload this page to play."));
      return { ...begun, ...ownership(), startedAt: Date.now(), inputs: [] };
    },
    onSuccess: setGame,
  });
  useTune(loaded === 1 && !game ? "menu" : undefined);

  if (game) {
    return (
      <>
        <GameScreen key={game.id} run={game} again={begin} onLeave={() => setGame(undefined)} />
        <Outbox />
      </>
    );
  }
  return (
    <Column title={t("Monster Chase")}>
      <Banner
        title={t("Monster Chase")}
        text={t(
          "Last ten minutes against the horde, and beat the dragon. Catch the golden monster to level up, and build an arsenal.",
        )}
        art={<SurvivalPoster />}
      >
        <Button component={Link} to={PAGES.survival} size="xl" leftSection={<Icon name="play" />}>
          {t("Play survival")}
        </Button>
        <ContinueRun />
      </Banner>
      <SurvivalToday />
      <Panel
        title={t("Classic")}
        aside={
          <Text c="dimmed">{t("Catch the one that runs from you. Dodge the one that runs at you.")}</Text>
        }
      >
        <Group className={classes.classic}>
          <SegmentedControl
            aria-label={t("Difficulty")}
            value={difficulty}
            onChange={setDifficulty}
            data={DIFFICULTIES.map((value) => ({
              value,
              label: `${t(DIFFICULTY_NAMES[value])} ×${TUNING.difficulties[value].score / 100}`,
            }))}
          />
          {loaded < 1 ? (
            <Progress
              value={loaded * 100}
              size={50}
              radius="md"
              transitionDuration={0}
              aria-label={t("Loading art and sound")}
            />
          ) : (
            <ActionButton action={begin} size="lg" leftSection={<Icon name="play" />}>
              {t("Play")}
            </ActionButton>
          )}
          <Volume />
        </Group>
        <Outbox />
        <AskForRoom begin={begin} />
      </Panel>
      <Halves>
        <HowToPlay />
        <TopTen />
      </Halves>
    </Column>
  );
}
