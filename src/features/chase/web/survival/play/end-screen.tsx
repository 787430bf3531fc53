import { Button, Group, Text } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { ActionButton, Confetti, formatNumber, t } from "#platform/public/ui.ts";
import { useContest } from "#play/public/client.ts";
import { Menu } from "#play/public/ui.ts";
import type { SurvivalResult } from "../../../contract.ts";
import { PAGES } from "../../../pages.ts";
import { ARENAS } from "../../../rules/survival/cast.ts";
import { FEATS } from "../../../rules/survival/feats.ts";
import { summaryOf } from "../../../rules/survival/summary.ts";
import { useBeginOffline } from "../../offline-starts.ts";
import { useSaving } from "../../saving.ts";
import { GuestNote, SavingNote } from "../../saving-note.tsx";
import { FeatList, nextFeats, prizeOf } from "../feats.tsx";
import classes from "../report/report.module.css";
import { Report, RunFigures } from "../report/report.tsx";
import { useBegin, useOverview } from "../requests.ts";
import { ENDINGS } from "../words.ts";
import type { SurvivalGame } from "./game.ts";

/** To see what happened, and so that a key still held does not press Again. */
const DELAY_MS = 1400;

function standingOf({ place, isBest, daily, arena }: SurvivalResult): string | undefined {
  if (!place) return isBest ? t("Your best yet!") : undefined;
  const values = { place: formatNumber(place), arena: t(ARENAS[arena].name) };
  if (daily)
    return isBest
      ? t("Your best yet, and number {place} in the daily run!", values)
      : t("Your best is number {place} in the daily run.", values);
  return isBest
    ? t("Your best yet, and number {place} on the {arena} board!", values)
    : t("Your best is number {place} on the {arena} board.", values);
}

function Rewards({ result }: { result: SurvivalResult }): ReactNode {
  const { isBest, daily, feats, board, score } = result;
  const overview = useOverview(!result.contestId).data;
  const standing = standingOf(result);
  return (
    <>
      {(isBest || feats.length > 0) && <Confetti />}
      {standing && <Text {...(isBest && { fw: 800, c: "var(--good)" })}>{standing}</Text>}
      {daily && !board && score > 0 && (
        <Text>{t("This daily run came after its day, so it is not ranked.")}</Text>
      )}
      {feats.length > 0 && (
        <ul className={classes.unlocked}>
          {feats.map((id) => {
            const { name, picture } = prizeOf(id);
            return (
              <li key={id}>
                {picture}
                <span>
                  <b>{name ? t("{name} is unlocked", { name }) : t("A feat!")}</b>
                  <small>{t(FEATS[id].text)}</small>
                </span>
              </li>
            );
          })}
        </ul>
      )}
      {overview && <FeatList feats={nextFeats(overview.feats, 2)} />}
    </>
  );
}

function Onward({ game }: { game: SurvivalGame }): ReactNode {
  const [online, offline] = [useBegin(game.run, true), useBeginOffline(true)];
  return (
    <Group grow align="start">
      <ActionButton action={game.run.offline ? offline : online} size="md" data-autofocus>
        {t("Again")}
      </ActionButton>
      <Button component={Link} to={PAGES.survival} replace size="md" variant="default">
        {t("Main menu")}
      </Button>
    </Group>
  );
}

function ToStandings({ id }: { id: string }): ReactNode {
  return (
    <Button component={Link} to={useContest(id).data?.link ?? "/events"} size="md" data-autofocus>
      {t("See the standings")}
    </Button>
  );
}

export function EndScreen({ game }: { game: SurvivalGame }): ReactNode {
  const { id, contestId } = game.run;
  const summary = summaryOf(game.state);
  const [isShown, setShown] = useState(summary.ending === "left" && !contestId);
  useTimeout(() => setShown(true), DELAY_MS, { autoInvoke: true });
  const saving = useSaving(id);
  if (!isShown) return null;
  return (
    <Menu title={t(ENDINGS[summary.ending])} size="xl">
      <RunFigures summary={summary} />
      {contestId ? <ToStandings id={contestId} /> : <Onward game={game} />}
      <SavingNote saving={saving} />
      {saving.result?.mode === "survival" && !game.run.offline && <Rewards result={saving.result} />}
      <Report summary={summary} />
      <GuestNote />
    </Menu>
  );
}
