import { TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { Form, type Typed } from "#platform/public/ui.ts";
import { TALK } from "../../rules/talk.ts";

export function NewList({ carId }: { carId?: string }): ReactNode {
  const navigate = useNavigate();
  async function create(typed: Typed): Promise<void> {
    const { id } = await call(api.POST("/api/lists", { body: { name: typed("name"), carId } }));
    navigate(`/lists/${id}`);
  }
  return (
    <Form action="Start the list" submit={create}>
      {(field) => (
        <TextInput
          {...field("name")}
          label="Name of a new list"
          placeholder="Best first cars"
          maxLength={TALK.listName}
        />
      )}
    </Form>
  );
}
