import { Button, Group, SimpleGrid, Stack, Text, TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { api, call } from "#platform/public/client.ts";
import type { ImageView } from "#platform/public/contract.ts";
import { lookFor, pictureUrl } from "#platform/public/shared.ts";
import { Form, Halves, onlyFor, Panel, PictureButton, type Typed, wholeIn } from "#platform/public/ui.ts";
import classes from "../racer.module.css";
import { RacerPage } from "../racer-page.tsx";
import { CarPicture } from "./car-parts.tsx";

const NUMBERS = {
  price: "Price",
  levelRequired: "Level (1 to 10)",
  engineLevel: "Engine (1 to 10)",
  wheelsLevel: "Wheels (1 to 10)",
  turbo: "Turbo (0 to 100)",
};

function NewCarPage(): ReactNode {
  const navigate = useNavigate();
  const [model, setModel] = useDebouncedState("", 200);
  const [image, setImage] = useState<ImageView>();

  async function submit(typed: Typed): Promise<void> {
    const stats = {
      engineLevel: wholeIn(typed, "engineLevel"),
      wheelsLevel: wholeIn(typed, "wheelsLevel"),
      turbo: wholeIn(typed, "turbo"),
    };
    const body = {
      model: typed("model"),
      price: wholeIn(typed, "price"),
      levelRequired: wholeIn(typed, "levelRequired"),
      ...stats,
      imageId: image?.id,
    };
    navigate(`/shop/cars/${(await call(api.POST("/shop/cars/add", { body }))).id}`);
  }

  return (
    <RacerPage title="Add a car">
      <Halves>
        <Stack gap="xs">
          <div className={classes.framed}>
            <CarPicture car={{ urlImage: image?.thumbnail ?? pictureUrl(lookFor(model)) }} />
          </div>
          <Text c="dimmed">Without a picture of yours, the car is drawn from its name.</Text>
          <Group align="start">
            <PictureButton onUpload={setImage}>Upload a picture</PictureButton>
            {image && (
              <Button variant="default" onClick={() => setImage(undefined)}>
                Draw it instead
              </Button>
            )}
          </Group>
        </Stack>
        <Panel>
          <Form action="Add the car" submit={submit}>
            {(field) => (
              <>
                <TextInput
                  label="Model"
                  onChange={({ target }) => setModel(target.value)}
                  {...field("model")}
                />
                <SimpleGrid cols={2}>
                  {Object.entries(NUMBERS).map(([name, label]) => (
                    <TextInput key={name} label={label} inputMode="numeric" {...field(name)} />
                  ))}
                </SimpleGrid>
              </>
            )}
          </Form>
        </Panel>
      </Halves>
    </RacerPage>
  );
}

export default onlyFor("moderator", NewCarPage);
