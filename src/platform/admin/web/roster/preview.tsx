import { Button, Group, Table, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { SheetOptions } from "../../../sheets/contract.ts";
import { ColumnPicker } from "../../../sheets/web/column-picker.tsx";
import { Scroller } from "../../../sheets/web/scroller.tsx";
import { sendSheet, unclearSheet } from "../../../sheets/web/send.ts";
import { SheetProblems } from "../../../sheets/web/sheet-problems.tsx";
import { useAction } from "../../../ui/action.ts";
import { ActionButton } from "../../../ui/action-button.tsx";
import { plural } from "../../../ui/format.ts";
import { Panel } from "../../../ui/page.tsx";
import { Loaded } from "../../../ui/states.tsx";
import type { RosterReport } from "../../contract.ts";

const ROSTER = "/api/admin/roster";

const OUTCOMES = {
  new: "New account",
  waiting: "Has an account, gets another slip",
  member: "A member already",
};

export interface Chosen {
  /** Tells two choices of one file apart, since it may have been corrected between them. */
  at: number;
  file: File;
  options: SheetOptions;
}

function People({ people }: Pick<RosterReport, "people">): ReactNode {
  if (people.length === 0) return null;
  const hasEmails = people.some(({ email }) => email);
  return (
    <Scroller label="People">
      <Table striped style={{ whiteSpace: "nowrap" }}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w={60}>Row</Table.Th>
            <Table.Th>Name</Table.Th>
            <Table.Th>Username</Table.Th>
            <Table.Th>What happens</Table.Th>
            {hasEmails && <Table.Th>E-mail</Table.Th>}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {people.map(({ row, name, username, email, status }) => (
            <Table.Tr key={row}>
              <Table.Th scope="row">{row}</Table.Th>
              <Table.Td miw={120} style={{ whiteSpace: "normal" }}>
                {name}
              </Table.Td>
              <Table.Td>{username}</Table.Td>
              <Table.Td>{OUTCOMES[status]}</Table.Td>
              {hasEmails && <Table.Td>{email}</Table.Td>}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Scroller>
  );
}

interface PreviewProps {
  chosen: Chosen;
  onPick(options: SheetOptions): void;
  onSaved(report: RosterReport): void;
}

export function Preview({ chosen: { at, file, options }, onPick, onSaved }: PreviewProps): ReactNode {
  const [isPicking, setPicking] = useState(false);
  const preview = useQuery({
    queryKey: ["roster-preview", at],
    queryFn: () => sendSheet<RosterReport>(ROSTER, file, { ...options, dryRun: true }),
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  });
  const save = useAction({
    mutationFn: () => sendSheet<RosterReport>(ROSTER, file, options),
    onSuccess: onSaved,
  });

  const asked = isPicking ? preview.data?.sheet : unclearSheet(preview.error);
  if (asked)
    return (
      <Panel title="Which column is which?">
        <Text role="status">Say what each column holds. One with names or usernames is enough.</Text>
        <ColumnPicker sheet={asked} onPick={onPick} />
      </Panel>
    );
  return (
    <Panel title="Preview">
      <Loaded query={preview}>
        {({ created, people, problems }) => {
          const slips = people.filter(({ status }) => status !== "member").length;
          return (
            <>
              <Text role="status">
                Nothing is saved yet. Other players will see these usernames and names.
              </Text>
              <People people={people} />
              <SheetProblems problems={problems} />
              <Group align="start" gap="xs">
                <ActionButton action={save} size="md" whyNot={slips === 0 && "Nobody here needs a slip."}>
                  Make {created > 0 ? plural(created, "account") : plural(slips, "slip")}
                </ActionButton>
                {!save.isPending && (
                  <Button size="md" variant="default" onClick={() => setPicking(true)}>
                    Check the columns
                  </Button>
                )}
              </Group>
            </>
          );
        }}
      </Loaded>
    </Panel>
  );
}
