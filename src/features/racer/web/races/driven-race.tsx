// A Quick Race at the wheel. It is saved as it goes, so a reload goes on from the same spot and undoes nothing.
import { Button, Stack, Text, Title } from "@mantine/core";
import { useWindowEvent } from "@mantine/hooks";
import { type ReactNode, useEffect, useState } from "react";
import { addInput } from "#kernel/input-runs.ts";
import { must } from "#kernel/must.ts";
import { playInputs } from "#kernel/simulation.ts";
import { post, useAction, useQueue } from "#platform/public/client.ts";
import { ActionButton, DeadEnd, formatMoney, Panel, t } from "#platform/public/ui.ts";
import { OpenRun, type ResumableRun } from "#play/public/client.ts";
import { Elsewhere } from "#play/public/ui.ts";
import type { RaceView } from "../../contract.ts";
import { PAGES } from "../../pages.ts";
import { ownIndex, QUICK_RACE } from "../../rules/driven.ts";
import type { InputRun } from "../../rules/driving/inputs.ts";
import { mostDamage } from "../../rules/race.ts";
import { finishOf, isRaceOver, type RaceSetup } from "../../rules/racing/state.ts";
import { stepRace } from "../../rules/racing/step.ts";
import { useDriver } from "../driver/use-driver.ts";
import { RaceScreen } from "../driving/play/race-screen.tsx";
import { rememberRace } from "../queries.ts";
import { RacerPage } from "../racer-page.tsx";
import { localFeed, type RaceFeed } from "../road/race.ts";
import { useGrid } from "./entrants.ts";
import { openRaces } from "./open-races.ts";
import { describePlace, FinishCard } from "./results.tsx";

type Run = ResumableRun<InputRun>;

const queueOf = (id: string): string => `race/${id}`;

async function send(id: string, inputs: InputRun[]): Promise<void> {
  const outdates = ["race", "racer", "wallet", "challenges"];
  rememberRace(
    await post("put", "/races/{id}/inputs", {
      queue: queueOf(id),
      params: { id },
      body: { inputs },
      outdates,
    }),
  );
}

interface Drive {
  open: OpenRun<Run>;
  feed: RaceFeed;
}

/** `onEnd` gets the driver's place, or nothing if the flag fell first. The others then race on. */
function resume(setup: RaceSetup, run: Run, onEnd: (place?: number) => void, onTaken: () => void): Drive {
  const open = new OpenRun(openRaces, run, onTaken, "");
  const race = playInputs(QUICK_RACE, QUICK_RACE.init(setup), run.inputs).state;
  const own = must(race.cars[ownIndex(race)]);
  const feed = localFeed(race, (controls) => {
    if (open.status === "ended") stepRace(race, []);
    if (open.status !== "open") return;
    const input: InputRun = [1, ...controls];
    if (QUICK_RACE.step(race, input)) addInput(open.run.inputs, input);
    const isHome = finishOf(race, own) !== undefined;
    if (!isHome && !isRaceOver(race)) open.afterTick(race.tick);
    else if (open.end()) onEnd(isHome ? own.place : undefined);
  });
  return { open, feed };
}

function GiveUp({ race, onSure }: { race: RaceView; onSure(): Promise<unknown> }): ReactNode {
  const ask = {
    title: t("Give up the race?"),
    text: t("You come last, win nothing, and your car takes {damage} damage. Finishing never costs more.", {
      damage: mostDamage(race.map),
    }),
    action: t("Give up"),
  };
  return (
    <ActionButton action={useAction({ mutationFn: onSure })} variant="default" ask={ask}>
      {t("Give up")}
    </ActionButton>
  );
}

interface DrivenRaceProps {
  race: RaceView;
  onLeave(): void;
}

function AtTheWheel({
  race,
  run,
  onLeave,
  onTakeBack,
}: DrivenRaceProps & { run: Run; onTakeBack(): void }): ReactNode {
  const { setup, course, entrants, own } = useGrid(race);
  const isForFun = useDriver().data?.racesLeftToday === 0;
  const { trouble } = useQueue(queueOf(race.id));
  const [ending, setEnding] = useState<{ place?: number; refusal?: Error }>();
  const [isElsewhere, setElsewhere] = useState(false);
  const [{ open, feed }] = useState(() => resume(setup, run, end, () => setElsewhere(true)));

  function end(place?: number): void {
    setEnding({ place });
    send(race.id, open.run.inputs).catch((refusal) => setEnding({ place, refusal }));
  }
  async function giveUp(): Promise<void> {
    if (!open.end()) return;
    end();
    onLeave();
  }
  useEffect(() => {
    const release = open.claim();
    return () => {
      open.checkpoint();
      release();
    };
  }, [open]);
  useWindowEvent("pagehide", () => open.checkpoint());

  if (isElsewhere) return <Elsewhere onTakeBack={onTakeBack} />;
  const waiting = ending && (
    <Stack gap="xs">
      <Title order={2}>{describePlace(ending.place)}</Title>
      <Text role="status">
        {ending.refusal?.message ??
          (trouble
            ? t("The result is safe in this browser, and is sent once the connection is back.")
            : t("Checking the result…"))}
      </Text>
      {(ending.refusal || trouble) && (
        <Button variant="default" onClick={onLeave}>
          {t("Leave the track")}
        </Button>
      )}
    </Stack>
  );
  const values = { laps: setup.laps, prize: formatMoney(race.map.prizes[0] ?? 0) };
  return (
    <RaceScreen
      title={t("Quick Race at {map}", { map: race.map.name })}
      course={course}
      laps={setup.laps}
      entrants={entrants}
      own={own}
      feed={feed}
      back={{ label: t("Go on later"), to: PAGES.paddock }}
      lead={
        run.inputs.length > 0
          ? t("The race goes on from where you left it.")
          : isForFun
            ? t(
                "{laps, plural, one {# lap} other {# laps}} for fun: you have had today's races that count.",
                values,
              )
            : t(
                "{laps, plural, one {# lap} other {# laps}} from the back of the grid, with {prize} for the winner. Walls and contact damage your car.",
                values,
              )
      }
      menu={!ending && <GiveUp race={race} onSure={giveUp} />}
      result={race.status === "finished" ? <FinishCard race={race} onLeave={onLeave} /> : waiting}
    />
  );
}

/** Starting it afresh here would undo whatever went wrong there. */
function NotHere({ race }: { race: RaceView }): ReactNode {
  const isSending = useQueue(queueOf(race.id)).waiting.length > 0;
  return (
    <RacerPage title={race.map.name}>
      <Panel>
        <Text role="status">
          {isSending
            ? t("The result is safe in this browser, and is on its way.")
            : t("This race was started in another browser. Finish it there, or give it up.")}
        </Text>
        {!isSending && <GiveUp race={race} onSure={() => send(race.id, [])} />}
      </Panel>
    </RacerPage>
  );
}

export default function DrivenRace({
  race,
  hasLeft,
  onLeave,
}: DrivenRaceProps & { hasLeft: boolean }): ReactNode {
  const [run, setRun] = useState(() => openRaces.adopt(race.id));
  if (race.start?.version !== QUICK_RACE.version)
    return (
      <DeadEnd title={t("The game has been updated")} action={t("Back to the paddock")} to={PAGES.paddock}>
        {t("Reload this page to drive.")}
      </DeadEnd>
    );
  if (!run || hasLeft) return <NotHere race={race} />;
  return (
    <AtTheWheel
      key={run.holder}
      race={race}
      run={run}
      onLeave={onLeave}
      onTakeBack={() => setRun(openRaces.adopt(race.id))}
    />
  );
}
