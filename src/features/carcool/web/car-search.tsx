import { Select } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { t } from "#platform/public/ui.ts";
import type { CarView } from "../contract.ts";
import { fullName } from "../rules/names.ts";
import { useCars } from "./queries.ts";

/** Finds one of the site's cars by name. */
export function CarSearch({
  label,
  except,
  onPick,
}: {
  label: string;
  except: string[];
  onPick(car: CarView): void;
}): ReactNode {
  const [typed, setTyped] = useState("");
  const [q] = useDebouncedValue(typed, 200);
  const { data, error } = useCars({ q, size: 12, by: "top", sort: "desc" });
  const cars = data?.items.filter(({ id }) => !except.includes(id)) ?? [];
  return (
    <Select
      label={label}
      size="md"
      placeholder={t("Search brand, model or trim")}
      searchable
      maxLength={100}
      searchValue={typed}
      onSearchChange={setTyped}
      filter={({ options }) => options}
      data={cars.map((car) => ({ value: car.id, label: fullName(car) }))}
      nothingFoundMessage={t("No such car has been rated.")}
      error={error?.message}
      value={null}
      onChange={(id) => {
        const car = cars.find((each) => each.id === id);
        if (car) onPick(car);
        setTyped("");
      }}
    />
  );
}
