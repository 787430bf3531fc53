// What the server, or prudence, wants to know from an admin before a change to someone's account.

import { Button, Group, List, Modal, ScrollArea, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { ApiError, api, call } from "#platform/public/client.ts";
import { Form, t } from "#platform/public/ui.ts";
import { CurrentPasswordField } from "../../accounts/web/fields.tsx";
import { ROLE_NAMES } from "../../accounts/web/member.tsx";
import type { ManagedUser, SlipList } from "../contract.ts";

const ASKS_FOR_PASSWORD = ["auth/confirm-password", "auth/sign-in-again"];

function SlipChoice({
  username,
  slips,
  choose,
}: {
  username: string;
  slips: SlipList;
  choose(keep: boolean): void;
}): ReactNode {
  const more = slips.total - slips.items.length;
  return (
    <>
      <Text>
        {t("Nobody has used these slips yet, so {username}, who printed them, could log in as:", {
          username,
        })}
      </Text>
      <ScrollArea.Autosize
        mah={220}
        my="sm"
        type="auto"
        viewportProps={{ tabIndex: 0, role: "region", "aria-label": t("Unused slips") }}
      >
        <List>
          {slips.items.map(({ id, username, name, role }) => (
            <List.Item key={id}>
              {name ? `${name} (${username})` : username}
              {role !== "user" &&
                `, ${t("{role}: this slip ends either way", { role: t(ROLE_NAMES[role]) })}`}
            </List.Item>
          ))}
          {more > 0 && <List.Item>{t("and {count, number} more", { count: more })}</List.Item>}
        </List>
      </ScrollArea.Autosize>
      <Text>{t("If you end them, send the roster again to print new ones.")}</Text>
      <Group justify="end" mt="lg">
        <Button variant="default" onClick={() => choose(true)}>
          {t("Keep them working")}
        </Button>
        <Button onClick={() => choose(false)} data-autofocus>
          {t("End the slips")}
        </Button>
      </Group>
    </>
  );
}

export interface Questions {
  dialog: ReactNode;
  /** Sends a change, and once more with the admin's password if the server asks for it. */
  withPassword<Reply>(send: (password?: string) => Promise<Reply>): Promise<Reply>;
  /** Whether the slips of an admin who is about to be removed should go on working. */
  keepsSlips(user: ManagedUser): Promise<boolean>;
}

export function useQuestions(): Questions {
  const [dialog, setDialog] = useState<ReactNode>();

  function ask<Answer>(title: string, show: (answer: (given: Answer) => void) => ReactNode): Promise<Answer> {
    return new Promise<Answer>((resolve, reject) =>
      setDialog(
        <Modal opened title={title} onClose={() => reject(new Error(t("Nothing was changed.")))}>
          {show(resolve)}
        </Modal>,
      ),
    ).finally(() => setDialog(undefined));
  }

  return {
    dialog,
    withPassword: (send) =>
      send().catch((error) => {
        if (!(error instanceof ApiError && ASKS_FOR_PASSWORD.includes(error.reply.code))) throw error;
        return ask(t("Confirm that it is you"), (answer) => (
          <Form action={t("Confirm")} submit={async (typed) => answer(await send(typed("password")))}>
            {(field) => (
              <>
                <Text>
                  {t(
                    "This change gives someone access to an account or to the admin pages. You will not be asked again for ten minutes.",
                  )}
                </Text>
                <CurrentPasswordField label={t("Your password")} {...field("password")} data-autofocus />
              </>
            )}
          </Form>
        ));
      }),
    async keepsSlips({ id, username, role }) {
      if (role !== "admin") return false;
      const params = { path: { id }, query: { size: 100 } };
      const slips = await call(api.GET("/api/admin/users/{id}/slips", { params }));
      return (
        slips.total > 0 &&
        ask<boolean>(t("End their unused slips?"), (choose) => (
          <SlipChoice username={username} slips={slips} choose={choose} />
        ))
      );
    },
  };
}
