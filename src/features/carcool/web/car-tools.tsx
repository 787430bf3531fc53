import { SimpleGrid, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { ApiError, api, call, useAction } from "#platform/public/client.ts";
import { Confirm, Form, Halves, Panel, Problem, type Question, t } from "#platform/public/ui.ts";
import type { CarEdit, CarView } from "../contract.ts";
import { type CarName, carKey, fullName, nameKey } from "../rules/names.ts";
import { CarSearch } from "./car-search.tsx";
import { forgetRatings } from "./queries.ts";

/** The server would keep the car's own word for a blank one, and might then merge it unasked. */
function requireWhole(name: CarName): void {
  const blank = (["brand", "model"] as const).filter((field) => !nameKey(name[field]));
  const fields = Object.fromEntries(
    blank.map((field) => [field, field === "brand" ? t("Name the brand.") : t("Name the model.")]),
  );
  if (blank.length > 0)
    throw new ApiError(400, { error: t("Name the car."), code: "http/bad-input", fields });
}

/** A moderator's renaming and merging. */
export function CarTools({ car }: { car: CarView }): ReactNode {
  const navigate = useNavigate();
  const [question, setQuestion] = useState<Question>();

  async function save(body: CarEdit): Promise<void> {
    const { id } = await call(api.PUT("/api/onecar/{id}", { params: { path: { id: car.id } }, body }));
    navigate(`/car/${id}`, { replace: true });
    forgetRatings();
  }
  const merge = useAction({ mutationFn: save });

  function askToMerge(heir: CarView): void {
    const text = t("The ratings of the {car} move to the {otherCar}. This cannot be undone.", {
      car: fullName(car),
      otherCar: fullName(heir),
    });
    setQuestion({
      title: t("Merge the two cars?"),
      text,
      action: t("Merge them"),
      onConfirm: () => merge.mutate({ mergeInto: heir.id }),
    });
  }

  async function rename(name: CarName): Promise<void> {
    requireWhole(name);
    const { items } = await call(
      api.GET("/api/cars", { params: { query: { brand: name.brand, q: nameKey(name.model), size: 100 } } }),
    );
    const namesake = items.find((other) => other.id !== car.id && carKey(other) === carKey(name));
    return namesake ? askToMerge(namesake) : save(name);
  }

  return (
    <Panel title={t("For moderators")}>
      <Halves>
        <Form
          action={t("Rename the car")}
          color="navy"
          submit={(typed) => rename({ brand: typed("brand"), model: typed("model") })}
        >
          {(field) => (
            <SimpleGrid cols={2}>
              <TextInput label={t("Brand")} defaultValue={car.brand} {...field("brand")} />
              <TextInput label={t("Model")} defaultValue={car.model} {...field("model")} />
            </SimpleGrid>
          )}
        </Form>
        <CarSearch label={t("Or merge it into")} except={[car.id]} onPick={askToMerge} />
      </Halves>
      <Problem error={merge.error} />
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
    </Panel>
  );
}
