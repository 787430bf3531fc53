import { Anchor, Button, Group, Modal, Stack, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, call } from "#platform/public/client.ts";
import { ActionButton, Loaded, t } from "#platform/public/ui.ts";
import type { ListSummary } from "../../talking-contract.ts";
import { NewList } from "./new-list.tsx";
import { useListChange, useOwnLists } from "./queries.ts";

function Choice({ list: { id, name }, carId }: { list: ListSummary; carId: string }): ReactNode {
  const add = useListChange(id, () =>
    call(api.POST("/api/lists/{id}/cars", { params: { path: { id } }, body: { carId } })),
  );
  return (
    <Group justify="space-between" wrap="nowrap" mih={36}>
      <Anchor component={Link} to={`/lists/${id}`}>
        {name}
      </Anchor>
      {add.isSuccess ? (
        <Text role="status" fw={700} c="var(--good)">
          {t("On the list")}
        </Text>
      ) : (
        <ActionButton action={add} variant="default" miw={64} aria-label={t("Add to {name}", { name })}>
          {t("Add")}
        </ActionButton>
      )}
    </Group>
  );
}

function Choices({ carId }: { carId: string }): ReactNode {
  return (
    <Stack>
      <Loaded query={useOwnLists()}>
        {({ items }) => items.map((list) => <Choice key={list.id} list={list} carId={carId} />)}
      </Loaded>
      <NewList carId={carId} />
    </Stack>
  );
}

export function AddToList({ carId }: { carId: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="md" variant="default" onClick={() => setOpen(true)}>
        {t("Add to a list")}
      </Button>
      <Modal opened={isOpen} onClose={() => setOpen(false)} title={t("Add to a list")}>
        <Choices carId={carId} />
      </Modal>
    </>
  );
}
