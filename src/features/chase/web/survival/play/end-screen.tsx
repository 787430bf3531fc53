import { Button, Group, Text } from "@mantine/core";
import { useTimeout } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { ActionButton, Confetti, formatNumber } from "#platform/public/ui.ts";
import { useContest } from "#play/public/client.ts";
import type { SurvivalResult, Unlockable } from "../../../contract.ts";
import { PAGES } from "../../../pages.ts";
import { ARENA_IDS, ARENAS, type ArenaId, CHARACTERS } from "../../../rules/survival/cast.ts";
import { FEATS, summaryOf } from "../../../rules/survival/summary.ts";
import { ArenaPicture, CharacterPicture } from "../../horde/pictures.tsx";
import { GuestNote } from "../../play/guest-note.tsx";
import { useSaving } from "../../saving.ts";
import { SavingNote } from "../../saving-note.tsx";
import { useBegin } from "../begin.ts";
import { useOverview } from "../queries.ts";
import classes from "../report/report.module.css";
import { Report, RunFigures } from "../report/report.tsx";
import { ENDINGS } from "../words.ts";
import { Menu } from "./menus.tsx";
import type { Session } from "./session.ts";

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

function Onward({ session }: { session: Session }): ReactNode {
  return (
    <Group grow align="start">
      <ActionButton action={useBegin(session.game, true)} size="md" data-autofocus>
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

export function EndScreen({ session }: { session: Session }): ReactNode {
  const { id, contestId } = session.game;
  const summary = summaryOf(session.run);
  const [isShown, setShown] = useState(summary.ending === "left" && !contestId);
  useTimeout(() => setShown(true), DELAY_MS, { autoInvoke: true });
  const saving = useSaving(id);
  if (!isShown) return null;
  return (
    <Menu title={ENDINGS[summary.ending]} size="xl">
      <RunFigures summary={summary} />
      {contestId ? <ToStandings id={contestId} /> : <Onward session={session} />}
      <SavingNote saving={saving} />
      {saving.result?.mode === "survival" && <Rewards result={saving.result} />}
      <Report summary={summary} />
      <GuestNote />
    </Menu>
  );
}
