import { Button, Fieldset, SimpleGrid, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { range } from "#kernel/numbers.ts";
import { type FieldProps, numberIn, type Typed, t } from "#platform/public/ui.ts";
import { LIMITS, TROPHY_PLACES } from "../rules/limits.ts";

export function PrizeFields({ prizes, field }: { prizes: number[]; field: FieldProps }): ReactNode {
  const firstShown = Math.max(TROPHY_PLACES, prizes.length);
  const [places, setPlaces] = useState(firstShown);
  return (
    <Fieldset legend={t("Prizes in dollars, if any")}>
      <SimpleGrid cols={{ base: 2, xs: 3 }}>
        {range(places).map((at) => (
          <TextInput
            key={at}
            {...field(`prizes.${at}`)}
            label={t("Prize for {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", {
              place: at + 1,
            })}
            inputMode="numeric"
            defaultValue={prizes[at]}
            autoFocus={at >= firstShown}
          />
        ))}
      </SimpleGrid>
      {places < LIMITS.prizes && (
        <Button variant="default" size="compact-sm" mt="sm" onClick={() => setPlaces(places + 1)}>
          {t("Add a place")}
        </Button>
      )}
    </Fieldset>
  );
}

/** A place that was left empty wins nothing. */
export function typedPrizes(typed: Typed): number[] {
  return range(LIMITS.prizes).map((at) =>
    typed(`prizes.${at}`).trim() ? numberIn(typed, `prizes.${at}`) : 0,
  );
}
