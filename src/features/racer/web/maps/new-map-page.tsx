import { Input, NativeSelect, SimpleGrid, Slider, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useNavigate } from "react-router";

import { api, call } from "#platform/public/client.ts";
import {
  type FieldProps,
  Form,
  formatOrdinal,
  Halves,
  numberIn,
  Panel,
  type Typed,
  t,
} from "#platform/public/ui.ts";
import { onlyFor } from "#site/public/ui.ts";
import { MAP_DEFAULTS, SCENERIES, type Scenery } from "../../rules/maps.ts";
import { generateTrack } from "../../rules/track.ts";
import classes from "../racer.module.css";
import { RacerPage } from "../racer-page.tsx";
import { SCENERY_NAMES } from "./map-facts.tsx";
import { Track } from "./track.tsx";

const SUGGESTED = { prizes: [600, 420, 300, 210, 150], respectGiven: [22, 16, 12, 8, 6] };
type Reward = keyof typeof SUGGESTED;

function PerPlace({ reward, label, field }: { reward: Reward; label: string; field: FieldProps }): ReactNode {
  const fields = SUGGESTED[reward].map((amount, at) => ({
    amount,
    place: formatOrdinal(at + 1),
    ...field(`${reward}.${at}`),
  }));
  return (
    <Input.Wrapper
      label={t("{reward}, first place first", { reward: label })}
      labelElement="div"
      size="md"
      error={fields.find(({ error }) => error)?.error}
    >
      <SimpleGrid cols={5} spacing={6}>
        {fields.map(({ name, error, amount, place }) => (
          <TextInput
            key={name}
            name={name}
            size="sm"
            inputMode="numeric"
            aria-label={t("{reward} for {place}", { reward: label, place })}
            defaultValue={amount}
            error={Boolean(error)}
          />
        ))}
      </SimpleGrid>
    </Input.Wrapper>
  );
}

function NewMapPage(): ReactNode {
  const navigate = useNavigate();
  const [design, setDesign] = useState<{ name: string; twistiness: number; scenery: Scenery }>({
    name: "",
    ...MAP_DEFAULTS,
  });
  const shown = useDeferredValue(design);
  const preview = useMemo(() => ({ ...shown, track: generateTrack(shown) }), [shown]);

  async function submit(typed: Typed): Promise<void> {
    const perPlace = (reward: Reward): number[] =>
      SUGGESTED[reward].map((_, at) => numberIn(typed, `${reward}.${at}`));
    const numbers = {
      damageToTake: numberIn(typed, "damageToTake"),
      levelRequired: numberIn(typed, "levelRequired"),
      laps: numberIn(typed, "laps"),
    };
    const body = {
      ...design,
      ...numbers,
      prizes: perPlace("prizes"),
      respectGiven: perPlace("respectGiven"),
    };
    navigate(`/maps/${(await call(api.POST("/maps/add", { body }))).id}`);
  }

  return (
    <RacerPage title={t("Add a map")}>
      <Halves>
        <Stack gap="xs">
          <Track map={preview} className={classes.framed} />
          <Text c="dimmed">
            {t("The track follows from the name and the twistiness. Change either for another one.")}
          </Text>
        </Stack>
        <Panel>
          <Form action={t("Add the map")} submit={submit}>
            {(field) => (
              <>
                <TextInput
                  label={t("Name")}
                  value={design.name}
                  onChange={({ target }) => setDesign({ ...design, name: target.value })}
                  {...field("name")}
                />
                <Input.Wrapper label={t("Twistiness")} labelElement="div" size="md">
                  <Slider
                    thumbLabel={t("Twistiness")}
                    step={5}
                    value={design.twistiness}
                    onChange={(twistiness) => setDesign({ ...design, twistiness })}
                  />
                </Input.Wrapper>
                <SimpleGrid cols={2}>
                  <NativeSelect
                    label={t("Scenery")}
                    size="md"
                    data={SCENERIES.map((value) => ({ value, label: t(SCENERY_NAMES[value]) }))}
                    onChange={({ target }) =>
                      setDesign({ ...design, scenery: SCENERIES[target.selectedIndex] ?? design.scenery })
                    }
                  />
                  <TextInput
                    label={t("Laps (1 to 10)")}
                    inputMode="numeric"
                    defaultValue={MAP_DEFAULTS.laps}
                    {...field("laps")}
                  />
                  <TextInput
                    label={t("Level (1 to 10)")}
                    inputMode="numeric"
                    defaultValue={MAP_DEFAULTS.levelRequired}
                    {...field("levelRequired")}
                  />
                  <TextInput
                    label={t("Damage (0 to 100)")}
                    inputMode="numeric"
                    defaultValue={6}
                    {...field("damageToTake")}
                  />
                </SimpleGrid>
                <PerPlace reward="prizes" label={t("Prize")} field={field} />
                <PerPlace reward="respectGiven" label={t("Respect")} field={field} />
              </>
            )}
          </Form>
        </Panel>
      </Halves>
    </RacerPage>
  );
}

export default onlyFor("moderator", NewMapPage);
