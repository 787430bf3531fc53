import { Button, Group, SimpleGrid, Stack, Text, TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { lookFor, pictureUrl } from "#art/cars/looks.ts";
import { msg } from "#kernel/messages.ts";
import { Form, Halves, numberIn, Panel, type Typed, t } from "#platform/public/ui.ts";
import type { ImageView } from "#site/public/contract.ts";
import { PictureButton, usePendingPicture } from "#site/public/ui.ts";
import type { EditedCar, ShopCarView } from "../../contract.ts";
import { refreshRacer } from "../queries.ts";
import classes from "../racer.module.css";
import { CarPicture } from "./car-parts.tsx";

const NUMBERS = [
  ["price", msg("Price")],
  ["levelRequired", msg("Level (1 to 10)")],
  ["engineLevel", msg("Engine (1 to 10)")],
  ["wheelsLevel", msg("Wheels (1 to 10)")],
  ["turbo", msg("Turbo (0 to 100)")],
] as const;

interface CarFormProps {
  /** The one that is edited. */
  car?: ShopCarView;
  action: string;
  save(body: EditedCar): Promise<ShopCarView>;
}

export function CarForm({ car, action, save }: CarFormProps): ReactNode {
  const navigate = useNavigate();
  const [model, setModel] = useDebouncedState(car?.model ?? "", 200);
  const [picture, setPicture] = useState<(Pick<ImageView, "thumbnail"> & { id?: string }) | undefined>(
    car && { thumbnail: car.urlImage },
  );
  const pending = usePendingPicture();

  async function submit(typed: Typed): Promise<void> {
    const chosen = (await pending.arrived()) ?? picture;
    const { id } = await save({
      model: typed("model"),
      price: numberIn(typed, "price"),
      levelRequired: numberIn(typed, "levelRequired"),
      engineLevel: numberIn(typed, "engineLevel"),
      wheelsLevel: numberIn(typed, "wheelsLevel"),
      turbo: numberIn(typed, "turbo"),
      imageId: chosen?.id,
      drawn: !chosen,
    });
    await refreshRacer();
    navigate(`/shop/cars/${id}`);
  }

  return (
    <Halves>
      <Stack gap="xs">
        <div className={classes.framed}>
          <CarPicture car={{ urlImage: picture?.thumbnail ?? pictureUrl(lookFor(model)) }} />
        </div>
        <Text c="dimmed">{t("Without a picture of yours, the car is drawn from its name.")}</Text>
        <Group align="start">
          <PictureButton pending={pending} onUpload={setPicture}>
            {t("Upload a picture")}
          </PictureButton>
          {picture && (
            <Button variant="default" onClick={() => setPicture(undefined)}>
              {t("Draw it instead")}
            </Button>
          )}
        </Group>
      </Stack>
      <Panel>
        <Form action={action} submit={submit}>
          {(field) => (
            <>
              <TextInput
                label={t("Model")}
                defaultValue={car?.model}
                onChange={({ target }) => setModel(target.value)}
                {...field("model")}
              />
              <SimpleGrid cols={2}>
                {NUMBERS.map(([name, label]) => (
                  <TextInput
                    key={name}
                    label={t(label)}
                    inputMode="numeric"
                    defaultValue={car?.[name]}
                    {...field(name)}
                  />
                ))}
              </SimpleGrid>
            </>
          )}
        </Form>
      </Panel>
    </Halves>
  );
}
