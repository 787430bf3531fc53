import { Button, Group, Text } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { ActionButton, Confetti, formatNumber } from "#platform/public/ui.ts";
import { useContest } from "#play/public/client.ts";
import { Menu } from "#play/public/ui.ts";
import type { SurvivalResult, Unlockable } from "../../../contract.ts";
import { PAGES } from "../../../pages.ts";
import { ARENA_IDS, ARENAS, type ArenaId, CHARACTERS } from "../../../rules/survival/cast.ts";
import { FEATS, summaryOf } from "../../../rules/survival/summary.ts";
import { ArenaPicture, CharacterPicture } from "../../horde/pictures.tsx";
import { useBeginOffline } from "../../offline-starts.ts";
import { useSaving } from "../../saving.ts";
import { GuestNote, SavingNote } from "../../saving-note.tsx";
import classes from "../report/report.module.css";
import { Report, RunFigures } from "../report/report.tsx";
import { useBegin, useOverview } from "../requests.ts";
import { ENDINGS } from "../words.ts";
import type { SurvivalGame } from "./game.ts";

/** To see what happened, and so that a key still held does not press Again. */
const DELAY_MS = 1400;

const isArena = (id: Unlockable): id is ArenaId => ARENA_IDS.some((arena) => arena === id);
const nameOf = (id: Unlockable): string => (isArena(id) ? ARENAS[id] : CHARACTERS[id]).name;

function Rewards({
  result: { place, isBest, daily, arena, unlocked, board, score },
}: {
  result: SurvivalResult;
}): ReactNode {
  const { characters = [], arenas = [] } = useOverview().data ?? {};
  const locked = [...characters, ...arenas].filter(({ id, isOpen }) => !isOpen && !unlocked.includes(id));
  const next = FEATS.find(({ unlocks }) => locked.some(({ id }) => id === unlocks));
  const where =
    place &&
    `number ${formatNumber(place)} ${daily ? "in the daily run" : `on the ${ARENAS[arena].name} board`}`;
  return (
    <>
      {(isBest || unlocked.length > 0) && <Confetti />}
      {isBest ? (
        <Text fw={800} c="var(--good)">
          Your best yet{where && `, and ${where}`}!
        </Text>
      ) : (
        where && <Text>Your best is {where}.</Text>
      )}
      {daily && !board && score > 0 && <Text>This daily run came after its day, so it is not ranked.</Text>}
      {unlocked.length > 0 && (
        <ul className={classes.unlocked}>
          {unlocked.map((id) => (
            <li key={id}>
              {isArena(id) ? <ArenaPicture id={id} size={80} /> : <CharacterPicture id={id} size={48} />}
              <span>
                <b>{nameOf(id)} is unlocked</b>
                <small>{FEATS.find(({ unlocks }) => unlocks === id)?.text}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      {next && (
        <Text size="sm">
          <b>Next:</b> {next.text} to unlock {nameOf(next.unlocks)}.
        </Text>
      )}
    </>
  );
}

function Onward({ game }: { game: SurvivalGame }): ReactNode {
  const [online, offline] = [useBegin(game.run, true), useBeginOffline(true)];
  return (
    <Group grow align="start">
      <ActionButton action={game.run.offline ? offline : online} size="md" data-autofocus>
        Again
      </ActionButton>
      <Button component={Link} to={PAGES.survival} replace size="md" variant="default">
        Main menu
      </Button>
    </Group>
  );
}

function ToStandings({ id }: { id: string }): ReactNode {
  return (
    <Button component={Link} to={useContest(id).data?.link ?? "/events"} size="md" data-autofocus>
      See the standings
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
    <Menu title={ENDINGS[summary.ending]} size="xl">
      <RunFigures summary={summary} />
      {contestId ? <ToStandings id={contestId} /> : <Onward game={game} />}
      <SavingNote saving={saving} />
      {saving.result?.mode === "survival" && !game.run.offline && <Rewards result={saving.result} />}
      <Report summary={summary} />
      <GuestNote />
    </Menu>
  );
}
