import { Button, Group, Modal, Stack, Table, Text } from "@mantine/core";
import type { ComponentProps, ReactNode } from "react";
import { ActionButton, t } from "#platform/public/ui.ts";
import { thumbnailUrl } from "#site/public/shared.ts";
import type { RatingWithCar } from "../../contract.ts";
import classes from "../carcool.module.css";
import type { Draft } from "./draft.ts";
import { differences, fieldsOf, outcomeOf } from "./saving.ts";

function Value({ label, value }: { label: string; value: string }): ReactNode {
  if (!value) return <i>{t("None")}</i>;
  if (label !== t("Photos")) return value;
  return value
    .split(",")
    .map((id, at) => <img key={id} src={thumbnailUrl(id)} alt={t("Number {number}", { number: at + 1 })} />);
}

interface ConflictProps {
  draft: Draft;
  current: RatingWithCar;
  overwrite: ComponentProps<typeof ActionButton>["action"];
  giveWay(): void;
  onClose(): void;
}

/** Sets an edit beside the newer rating that it would replace. */
export function ConflictDialog({ draft, current, overwrite, giveWay, onClose }: ConflictProps): ReactNode {
  return (
    <Modal opened onClose={onClose} size="xl" title={t("This rating has changed")}>
      <Stack>
        <Text>
          {t("It was saved elsewhere after you began this edit. Choose one, or close this to go on editing.")}
        </Text>
        <Table
          className={classes.conflict}
          layout="fixed"
          horizontalSpacing={6}
          aria-label={t("Differences")}
        >
          <Table.Thead>
            <Table.Tr>
              <Table.Th w={100}>{t("Part")}</Table.Th>
              <Table.Th>{t("Saved")}</Table.Th>
              <Table.Th>{t("This edit")}</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {differences(fieldsOf(current), outcomeOf(draft, current)).map(({ label, values }) => (
              <Table.Tr key={label}>
                <Table.Th scope="row">{label}</Table.Th>
                {values.map((value) => (
                  <Table.Td key={value}>
                    <Value label={label} value={value} />
                  </Table.Td>
                ))}
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
        <Group justify="end" align="start" gap="xs">
          <Button variant="default" onClick={giveWay}>
            {t("Keep the saved one")}
          </Button>
          <ActionButton action={overwrite} variant="default">
            {t("Save this edit over it")}
          </ActionButton>
        </Group>
      </Stack>
    </Modal>
  );
}
