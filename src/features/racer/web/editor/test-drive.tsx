import { Button, Text } from "@mantine/core";
import { noop } from "es-toolkit";
import { type ReactNode, useMemo, useState } from "react";
import { Link } from "react-router";
import { site } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { currentUser, useEnsurePlayer } from "#site/public/client.ts";
import { PAGES } from "../../pages.ts";
import { HOUSE_CAR } from "../../rules/driving/car.ts";
import { buildCourse } from "../../rules/driving/course.ts";
import { EDITOR, type Road } from "../../rules/editor/layout.ts";
import { DriveScreen } from "../driving/play/drive-screen.tsx";
import type { FinishedLap } from "../driving/play/lap-run.ts";
import { formatLap } from "../driving/times.ts";
import { useOwnBest } from "../driving/use-ghosts.ts";
import { HOUSE_LIVERY } from "../road/race.ts";
import { type DraftEditing, keyOfRoad } from "./draft.ts";

/** Laps of the draft. None is sent, and one that is finished is kept with the draft as its proof. */
export function TestDrive({
  road,
  draft,
  note,
}: Pick<DraftEditing, "draft" | "note"> & { road: Road }): ReactNode {
  const course = useMemo(() => buildCourse(road.design), [road]);
  const best = useOwnBest(course, undefined);
  const [last, setLast] = useState<FinishedLap>();
  const ensurePlayer = useEnsurePlayer();
  const roadKey = keyOfRoad(road);
  const isProven = draft.lap?.roadKey === roadKey;

  function finish(lap: FinishedLap): void {
    const { inputs, timeMs } = lap;
    setLast(lap);
    best.offer(lap);
    const isBetter = !isProven || timeMs < (draft.lap?.timeMs ?? 0);
    if (isBetter && inputs.length <= EDITOR.proofRuns) note({ inputs, lap: { roadKey, timeMs } });
    // As a guest's, the draft follows its maker into an account.
    if (!currentUser() && site.signup === "open") ensurePlayer().catch(noop);
  }

  return (
    <DriveScreen
      title={draft.name.trim() || t("Test drive")}
      lead={t("Finish a lap, and you can publish the track.")}
      back={{ label: t("Back to the editor"), to: PAGES.editor }}
      circuit={{
        course,
        figures: HOUSE_CAR,
        ...HOUSE_LIVERY,
        rivals: best.rival ? [best.rival] : [],
        onStart: noop,
        onFinish: finish,
      }}
      note={null}
      result={
        last && (
          <>
            <h2>{formatLap(last.timeMs)}</h2>
            <Text>
              {isProven
                ? t("The track can be driven, so you can publish it.")
                : t("That lap was too long to send. Drive one in under 90 seconds.")}
            </Text>
          </>
        )
      }
      onward={
        isProven && (
          <Button component={Link} to={PAGES.editor} state="publish" variant="default">
            {t("Name and publish")}
          </Button>
        )
      }
    />
  );
}
