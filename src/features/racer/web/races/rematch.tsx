import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { fold } from "#kernel/text.ts";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, t } from "#platform/public/ui.ts";
import type { RaceForm, RaceView } from "../../contract.ts";
import { isBroken } from "../../rules/cars.ts";
import { TUNING } from "../../rules/tuning.ts";
import { useDriver, whyBusy } from "../driver/use-driver.ts";
import { raceQuery, useEntry, useRaceForm } from "../queries.ts";

/** `open` is the rematch that another entrant has set up, which has its own copy of the map. */
function whyNoRematch(
  { map }: RaceView,
  model: string,
  { cars, maps }: RaceForm,
  open: RaceView | undefined,
): string | false {
  const car = cars.find((each) => fold(each.model) === fold(model));
  if (!car) return t("You no longer have the {model}.", { model });
  if (isBroken(car)) return t("Repair the {model} first.", { model });
  if (open)
    return open.users.filter(({ house }) => !house).length >= TUNING.seats.max && t("Its grid is full.");
  const today = maps.find(({ name }) => fold(name) === fold(map.name));
  if (!today) return t("This map has been removed.");
  return today.locked && t("This map now opens at level {level}.", { level: today.levelRequired });
}

/** A rematch is on the same map, in the same `model`. */
export function Rematch({ race, model }: { race: RaceView; model: string }): ReactNode {
  const driver = useDriver().data;
  const form = useRaceForm().data;
  const rematch = useEntry(() =>
    call(api.POST("/races/{id}/rematch", { params: { path: { id: race.id } }, body: {} })),
  );
  const next = useQuery({
    ...raceQuery(race.rematchId ?? ""),
    enabled: race.rematchId !== null,
    refetchInterval: ({ state }) => state.data?.status === "waiting" && 3000,
  }).data;
  const open = next?.status === "waiting" ? next : undefined;
  const isSeated = driver?.waitingIn?.raceId === race.rematchId;
  const whyNot = !isSeated && (whyBusy(driver) || (form && whyNoRematch(race, model, form, open)));
  return (
    <ActionButton action={rematch} whyNot={whyNot}>
      {open ? t("Join the rematch") : t("Rematch")}
    </ActionButton>
  );
}
