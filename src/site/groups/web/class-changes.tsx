import { Anchor, Table, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { t } from "#platform/public/ui.ts";
import type { ClassChange } from "../contract.ts";

/** What a roster does to the groups. */
export function ClassChanges({ groups }: { groups: ClassChange[] }): ReactNode {
  if (groups.length === 0) return null;
  return (
    <Table striped horizontalSpacing={8} aria-label={t("Groups")}>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t("Group")}</Table.Th>
          <Table.Th ta="right">{t("In this file")}</Table.Th>
          <Table.Th ta="right">{t("people|Joining")}</Table.Th>
          <Table.Th ta="right">{t("people|Leaving")}</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {groups.map(({ id, name, isNew, isFull, people, joining, leaving }) => (
          <Table.Tr key={id ?? name}>
            <Table.Th scope="row" style={{ overflowWrap: "anywhere" }}>
              {id ? (
                <Anchor component={Link} to={`/groups/${id}`} inherit>
                  {name}
                </Anchor>
              ) : (
                name
              )}
              {isNew && (
                <Text span inherit fw={400}>
                  {" "}
                  {t("group|(new)")}
                </Text>
              )}
              {isFull && (
                <Text size="sm">{t("Some stay out, since the group or the site has no more room.")}</Text>
              )}
            </Table.Th>
            <Table.Td ta="right">{people}</Table.Td>
            <Table.Td ta="right">{joining}</Table.Td>
            <Table.Td ta="right">{leaving}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
