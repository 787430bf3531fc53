import { Button, Group, SegmentedControl, Stack, Text } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { type ReactNode, useRef, useState } from "react";
import { Link } from "react-router";
import { ticksOfRuns } from "#kernel/input-runs.ts";
import {
  ActionButton,
  formatMoment,
  formatNumber,
  formatSeconds,
  Halves,
  Icon,
  Loaded,
  Page,
  Panel,
  Volume,
} from "#platform/public/ui.ts";
import { useBoards } from "#play/public/client.ts";
import { BoardTable, usePadMenu } from "#play/public/ui.ts";
import type { Overview } from "../../../contract.ts";
import { PAGES } from "../../../pages.ts";
import { ARENA_IDS, ARENAS, CHARACTERS } from "../../../rules/survival/cast.ts";
import { SECOND } from "../../../rules/survival/tuning.ts";
import { AskForRoom } from "../../ask-for-room.tsx";
import { ArenaPicture, CharacterPicture } from "../../horde/pictures.tsx";
import { Outbox } from "../../saving-note.tsx";
import { addressOf } from "../../unsent-runs.ts";
import { useBegin, useOverview, useWaitingRuns } from "../requests.ts";
import { Runs } from "../runs.tsx";
import { castOf } from "../words.ts";
import { Arenas, Characters } from "./choices.tsx";
import { Guide } from "./guide.tsx";
import classes from "./lobby.module.css";

/** The last choice, unless it is locked for whoever plays now. */
function useChoice<Id extends string>(
  name: string,
  options: { id: Id; isOpen: boolean }[],
  first: Id,
): [Id, (id: Id) => void] {
  const [stored, choose] = useLocalStorage<string>({
    key: `pitstop.chase.${name}`,
    getInitialValueInEffect: false,
  });
  return [options.find(({ id, isOpen }) => isOpen && id === stored)?.id ?? first, choose];
}

function Waiting(): ReactNode {
  return useWaitingRuns().map((run) => (
    <Group key={run.id} className={classes.waiting}>
      <CharacterPicture id={run.character} size={48} />
      <Text flex="1 1 120px">
        <b>Paused at {formatSeconds(Math.floor(ticksOfRuns(run.inputs) / SECOND))}.</b> {castOf(run)}
      </Text>
      <Button component={Link} to={addressOf(run)}>
        Continue
      </Button>
    </Group>
  ));
}

function NewRun({ characters, arenas }: Overview): ReactNode {
  const [character, setCharacter] = useChoice("character", characters, "scout");
  const [arena, setArena] = useChoice("arena", arenas, "meadow");
  const begin = useBegin({ character, arena });
  return (
    <Panel>
      <AskForRoom begin={begin} />
      <Group justify="space-between">
        <div className={classes.start}>
          <ActionButton action={begin} size="lg" leftSection={<Icon name="play" />}>
            Start a run
          </ActionButton>
        </div>
        <Volume />
      </Group>
      <Characters options={characters} chosen={character} onChoose={setCharacter} />
      <Arenas options={arenas} chosen={arena} onChoose={setArena} />
    </Panel>
  );
}

function Daily({ character, arena, endsAt, played, best }: Overview["daily"]): ReactNode {
  const begin = useBegin({ daily: true });
  return (
    <Panel title="The daily run">
      <AskForRoom begin={begin} />
      <div className={classes.daily}>
        <ArenaPicture id={arena} />
        <CharacterPicture id={character} />
      </div>
      <Text>
        Today everyone is <b>{CHARACTERS[character].name}</b> in the <b>{ARENAS[arena].name}</b>, against the
        same waves. {played && `Your best is ${formatNumber(best)}. `}The next comes at {formatMoment(endsAt)}
        .
      </Text>
      <ActionButton action={begin} variant={played ? "default" : "filled"}>
        {played ? "Try the daily run again" : "Play the daily run"}
      </ActionButton>
    </Panel>
  );
}

function Leaders(): ReactNode {
  const [of, setOf] = useState("meadow");
  const board = useBoards().data?.find(({ id }) => id === `chase-survival-${of}`);
  return (
    <Panel title="Top ten">
      <SegmentedControl
        aria-label="Board"
        value={of}
        onChange={setOf}
        data={[
          ...ARENA_IDS.map((value) => ({ value, label: ARENAS[value].name })),
          { value: "daily", label: "Daily" },
        ]}
      />
      {board && <BoardTable board={board} period={of === "daily" ? "day" : "all"} />}
    </Panel>
  );
}

export default function LobbyPage(): ReactNode {
  const menu = useRef<HTMLDivElement>(null);
  const query = useOverview();
  usePadMenu(menu);
  return (
    <Page
      title="Monster Chase: Survival"
      lead="Last ten minutes, and beat the dragon. Catching the golden monster is how you grow."
      aside={
        <Button component={Link} to={PAGES.title} variant="default">
          Classic
        </Button>
      }
    >
      <Outbox />
      <Stack ref={menu} gap="lg">
        <Waiting />
        <Loaded query={query}>
          {(overview) => (
            <>
              <NewRun {...overview} />
              <Halves>
                <Daily {...overview.daily} />
                <Leaders />
              </Halves>
            </>
          )}
        </Loaded>
      </Stack>
      <Runs title="Your runs" />
      <Guide />
    </Page>
  );
}
