import { NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { msg } from "#kernel/messages.ts";
import { t } from "#platform/public/ui.ts";
import { useUser } from "#site/public/client.ts";
import type { CarClass } from "../../driving/contract.ts";
import { isBroken } from "../../rules/cars.ts";
import { useRaceForm } from "../queries.ts";
import { GHOSTS } from "./addresses.ts";

interface Choices {
  /** A model in the garage. */
  car?: string;
  ghost?: string;
  carClass: CarClass;
  choose(name: "car" | "ghost", value: string): void;
}

/** They stand in the address, so that a reload and the way back keep them. */
export function useChoices(): Choices {
  const [search, setSearch] = useSearchParams();
  const [car, ghost] = [search.get("car") || undefined, search.get("ghost") || undefined];
  return {
    car,
    ghost,
    carClass: car ? "garage" : "house",
    choose(name, value) {
      const all = Object.entries({ ...Object.fromEntries(search), [name]: value });
      setSearch(
        all.filter(([, each]) => each),
        { replace: true },
      );
    },
  };
}

function GarageSelect(): ReactNode {
  const { car = "", choose } = useChoices();
  const cars = useRaceForm().data?.cars ?? [];
  const options = cars.map((each) => ({
    value: each.model,
    label: isBroken(each) ? t("{model} (broken)", { model: each.model }) : each.model,
    disabled: isBroken(each),
  }));
  return (
    cars.length > 0 && (
      <NativeSelect
        label={t("Car")}
        value={car}
        data={[{ value: "", label: t("The house car") }, ...options]}
        onChange={({ target }) => choose("car", target.value)}
      />
    )
  );
}

/** Nothing for a player who has no car of their own. */
export function CarSelect(): ReactNode {
  return useUser()?.guest === false && <GarageSelect />;
}

export function GhostSelect(): ReactNode {
  const { ghost = "medal", choose } = useChoices();
  const options = Object.entries({ [ghost]: msg("The chosen rival"), ...GHOSTS }).map(([value, label]) => ({
    value,
    label: t(label),
  }));
  return (
    <NativeSelect
      label={t("Ghost")}
      ta="left"
      value={ghost}
      data={options}
      onChange={({ target }) => choose("ghost", target.value)}
    />
  );
}
