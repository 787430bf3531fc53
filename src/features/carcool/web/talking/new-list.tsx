import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Form, type Typed, t } from "#platform/public/ui.ts";
import { TALK } from "../../rules/talk.ts";

export function NewList({ carId }: { carId?: string }): ReactNode {
  const navigate = useNavigate();
  async function create(typed: Typed): Promise<void> {
    const { id } = await call(api.POST("/api/lists", { body: { name: typed("name"), carId } }));
    navigate(`/lists/${id}`);
  }
  return (
    <Form action={t("Start the list")} submit={create}>
      {(field) => (
        <TextInput
          {...field("name")}
          label={t("Name of a new list")}
          placeholder={t("Best first cars")}
          maxLength={TALK.listName}
        />
      )}
    </Form>
  );
}
