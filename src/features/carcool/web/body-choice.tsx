import { NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { api, call, useAction } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import { mayActAs } from "#site/public/ui.ts";
import type { CarView } from "../contract.ts";
import { CAR_BODIES, type CarBody, mayRaterChoose } from "../rules/bodies.ts";
import { forgetRatings } from "./queries.ts";

const NAMES: Record<CarBody, string> = {
  hatch: msg("Hatchback"),
  bubble: msg("City car"),
  sedan: msg("Saloon"),
  estate: msg("Estate car"),
  suv: msg("SUV"),
  van: msg("Van or people carrier"),
  pickup: msg("Pickup truck"),
  coupe: msg("Coupé"),
  muscle: msg("Muscle car"),
  roadster: msg("Convertible"),
  wedge: msg("Supercar"),
  prototype: msg("Racing car"),
};

/** Stands under a car's drawing, for those who may change it. */
export function BodyChoice({ car, hasRated }: { car: CarView; hasRated: boolean }): ReactNode {
  const isModerator = mayActAs(useUser(), "moderator");
  const choose = useAction({
    mutationFn: (body: CarBody) =>
      call(api.PUT("/api/onecar/{id}/body", { params: { path: { id: car.id } }, body: { body } })),
    onSuccess: forgetRatings,
  });
  if (!isModerator && !(hasRated && mayRaterChoose(car.bodySource))) return null;
  return (
    <NativeSelect
      label={t("Body style")}
      description={
        car.bodySource === "guessed" && t("The drawing is a guess from the marks. Put it right for everyone.")
      }
      data={CAR_BODIES.map((body) => ({ value: body, label: t(NAMES[body]) }))}
      value={choose.isPending ? choose.variables : car.body}
      error={choose.error?.message}
      onChange={({ target }) => choose.mutate(CAR_BODIES[target.selectedIndex] ?? car.body)}
    />
  );
}
