import { NativeSelect, Switch } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useSearchParams } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Empty, Halves, Loaded, Panel, t } from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import type { RaceForm } from "../../contract.ts";
import { lapsOf } from "../../rules/driven.ts";
import { BusyNote } from "../driver/busy-note.tsx";
import { MapFacts } from "../maps/map-facts.tsx";
import { Track } from "../maps/track.tsx";
import { useRaceForm } from "../queries.ts";
import classes from "../racer.module.css";
import { RacerPage } from "../racer-page.tsx";
import { EntryForm } from "./entry-form.tsx";

function Choices({ maps, cars }: RaceForm): ReactNode {
  const [name, setName] = useState(useSearchParams()[0].get("map"));
  const [live, setLive] = useState(false);
  const map = maps.find((each) => each.name === name) ?? maps.findLast(({ locked }) => !locked) ?? maps[0];
  if (!map) {
    return (
      <Empty action={t("Back to the paddock")} to="/racer">
        {t("There is no map to race on. A moderator can add one.")}
      </Empty>
    );
  }
  const options = maps.map(({ name, locked, levelRequired }) => ({
    value: name,
    label: locked ? t("{name} (from level {level})", { name, level: levelRequired }) : name,
  }));
  return (
    <Halves>
      <Panel>
        <NativeSelect
          label={t("Map")}
          size="md"
          data={options}
          value={map.name}
          onChange={({ target }) => setName(target.value)}
        />
        <Track map={map} className={classes.framed} />
        <MapFacts map={live ? { ...map, laps: lapsOf(map) } : map} isDriven={live} />
      </Panel>
      <Panel>
        <Switch
          size="md"
          label={t("Live race")}
          description={t(
            "Everyone takes the wheel, on the same track at the same time. Otherwise your drivers race for you.",
          )}
          checked={live}
          onChange={({ target }) => setLive(target.checked)}
        />
        <EntryForm
          isLive={live}
          map={map}
          cars={cars}
          action={t("Open the grid")}
          send={(choice) => call(api.POST("/races/add", { body: { ...choice, map: map.name, live } }))}
        />
      </Panel>
    </Halves>
  );
}

function NewRacePage(): ReactNode {
  return (
    <RacerPage title={t("Set up a race")}>
      <BusyNote />
      <Loaded query={useRaceForm()}>{(form) => <Choices {...form} />}</Loaded>
    </RacerPage>
  );
}

export default onlyFor("user", NewRacePage);
