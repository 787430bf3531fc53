import { Button, Group, Stack, Text } from "@mantine/core";
import { useLocalStorage } from "@mantine/hooks";
import { type ReactNode, useRef, useState } from "react";
import { Link } from "react-router";
import { ticksOfRuns } from "#kernel/input-runs.ts";
import {
  ActionButton,
  formatSeconds,
  Halves,
  Icon,
  Loaded,
  Page,
  Panel,
  t,
  Volume,
} from "#platform/public/ui.ts";
import { usePadMenu } from "#play/public/ui.ts";
import type { Overview } from "../../../contract.ts";
import { PAGES } from "../../../pages.ts";
import { SECOND } from "../../../rules/survival/tuning.ts";
import { AskForRoom } from "../../ask-for-room.tsx";
import { CharacterPicture } from "../../horde/pictures.tsx";
import { Outbox } from "../../saving-note.tsx";
import { addressOf } from "../../unsent-runs.ts";
import { FeatList, isDone, nextFeats } from "../feats.tsx";
import { useBegin, useOverview, useWaitingRuns } from "../requests.ts";
import { Runs } from "../runs.tsx";
import { castOf } from "../words.ts";
import { Arenas, Characters, Dangers } from "./choices.tsx";
import { Guide } from "./guide.tsx";
import classes from "./lobby.module.css";
import { Daily, Leaders } from "./panels.tsx";

/** The last choice, unless it is locked for whoever plays now. */
function useChoice<Id extends string | number>(
  name: string,
  options: { id: Id; isOpen: boolean }[],
  first: Id,
): [Id, (id: Id) => void] {
  const [stored, choose] = useLocalStorage<string | number>({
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
        <b>{t("Paused at {time}.", { time: formatSeconds(Math.floor(ticksOfRuns(run.inputs) / SECOND)) })}</b>{" "}
        {castOf(run)}
      </Text>
      <Button component={Link} to={addressOf(run)}>
        {t("Continue")}
      </Button>
    </Group>
  ));
}

function NewRun({ characters, arenas, dangers }: Overview): ReactNode {
  const [character, setCharacter] = useChoice("character", characters, "scout");
  const [arena, setArena] = useChoice("arena", arenas, "meadow");
  const [danger, setDanger] = useChoice(
    "danger",
    dangers.map(({ level, isOpen }) => ({ id: level, isOpen })),
    0,
  );
  const begin = useBegin({ character, arena, danger });
  return (
    <Panel>
      <AskForRoom begin={begin} />
      <Group justify="space-between">
        <div className={classes.start}>
          <ActionButton action={begin} size="lg" leftSection={<Icon name="play" />}>
            {t("Start a run")}
          </ActionButton>
        </div>
        <Volume />
      </Group>
      <Characters options={characters} chosen={character} onChoose={setCharacter} />
      <Arenas options={arenas} chosen={arena} onChoose={setArena} />
      <Dangers options={dangers} chosen={danger} onChoose={setDanger} />
    </Panel>
  );
}

function Feats({ feats }: Pick<Overview, "feats">): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <Panel
      title={t("Feats")}
      aside={
        <Text c="dimmed">
          {t("{done} of {all} done", { done: feats.filter(isDone).length, all: feats.length })}
        </Text>
      }
    >
      <FeatList feats={showsAll ? feats : nextFeats(feats, 6)} />
      <Button variant="default" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? t("Show only the nearest") : t("Show every feat")}
      </Button>
    </Panel>
  );
}

export default function LobbyPage(): ReactNode {
  const menu = useRef<HTMLDivElement>(null);
  const query = useOverview();
  usePadMenu(menu);
  return (
    <Page
      title={t("Monster Chase: Survival")}
      lead={t("Last ten minutes, and beat the dragon. Catching the golden monster is how you grow.")}
      aside={
        <Button component={Link} to={PAGES.title} variant="default">
          {t("Classic")}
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
              <Feats feats={overview.feats} />
              <Halves>
                <Daily {...overview.daily} />
                <Leaders />
              </Halves>
            </>
          )}
        </Loaded>
      </Stack>
      <Runs title={t("Your runs")} />
      <Guide />
    </Page>
  );
}
