import { Button, Group, SegmentedControl, Text } from "@mantine/core";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { ownerOf, ownership, useAction } from "#platform/public/client.ts";
import { ActionButton, Icon, Page, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { OFFLINE_PATH } from "#play/public/client.ts";
import { DIFFICULTIES, type Difficulty } from "../../rules/classic/tuning.ts";
import { DIFFICULTY_NAMES } from "../difficulties.ts";
import { newClassicRun, offlineAddressOf, useBeginOffline } from "../offline-starts.ts";
import { GameScreen } from "../play/game-screen.tsx";
import { RunScreen } from "../survival/play/run-screen.tsx";
import { type ClassicRun, type SurvivalRun, survivalRuns } from "../unsent-runs.ts";
import { useLoading } from "../use-loading.ts";

function ownRuns(): SurvivalRun[] {
  return survivalRuns.all().filter((run) => run.offline && ownerOf(run) === ownership().owner);
}

export default function ChasePage(): ReactNode {
  const isLoading = useLoading() < 1;
  const runId = useSearchParams()[0].get("run");
  const run = useMemo(() => ownRuns().find(({ id }) => id === runId), [runId]);
  const [difficulty, setDifficulty] = useState<Difficulty>("normal");
  const [game, setGame] = useState<ClassicRun>();
  const beginClassic = useAction({ mutationFn: async () => setGame(newClassicRun(difficulty)) });
  const beginRun = useBeginOffline();
  if (run) return <RunScreen key={run.id} run={run} />;
  if (game)
    return <GameScreen key={game.id} run={game} again={beginClassic} onLeave={() => setGame(undefined)} />;

  const paused = ownRuns().findLast(({ inputs }) => inputs.length > 0);
  return (
    <Page
      title={t("Monster Chase")}
      width={640}
      aside={<PanelLink to={OFFLINE_PATH}>{t("All offline games")}</PanelLink>}
    >
      <Panel title={t("Survival")}>
        <Text>{t("Last ten minutes against the horde. An offline run unlocks nothing.")}</Text>
        <Group>
          <ActionButton action={beginRun} size="lg" leftSection={<Icon name="play" />}>
            {t("Play survival")}
          </ActionButton>
          {paused && (
            <Button component={Link} to={offlineAddressOf(paused)} size="lg" variant="default">
              {t("Go on with your run")}
            </Button>
          )}
        </Group>
      </Panel>
      <Panel title={t("Classic")}>
        <Text>{t("Catch the one that runs from you. Dodge the one that runs at you.")}</Text>
        <Group>
          <SegmentedControl
            aria-label={t("Difficulty")}
            value={difficulty}
            onChange={setDifficulty}
            data={DIFFICULTIES.map((value) => ({ value, label: t(DIFFICULTY_NAMES[value]) }))}
          />
          <ActionButton
            action={{ ...beginClassic, isPending: isLoading }}
            size="lg"
            leftSection={<Icon name="play" />}
          >
            {t("Play classic")}
          </ActionButton>
        </Group>
      </Panel>
    </Page>
  );
}
