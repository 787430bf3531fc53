import { Button, Group, Modal, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ComponentType, type ReactNode, useState } from "react";
import { useNavigate, useParams } from "react-router";
import { api, call, refresh, useAction, type WebPart } from "#platform/public/client.ts";
import { ActionButton, Form, Found, LazyBoundary, Page, t } from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import type { GroupView } from "../contract.ts";
import { PAGES } from "../pages.ts";
import { LIMITS } from "../rules/groups.ts";
import { People } from "./people.tsx";

function Tools({ group: { id, name } }: { group: GroupView }): ReactNode {
  const [isRenaming, setRenaming] = useState(false);
  const [navigate, params] = [useNavigate(), { path: { id } }];
  const remove = useAction({
    mutationFn: () => call(api.DELETE("/api/groups/{id}", { params })),
    onSuccess() {
      navigate(PAGES.groups);
      refresh("groups", "events");
    },
  });
  async function rename(name: string): Promise<void> {
    await call(api.PUT("/api/groups/{id}", { params, body: { name } }));
    await refresh("groups", "events");
    setRenaming(false);
  }
  return (
    <Group gap="xs" align="start">
      <Button variant="default" onClick={() => setRenaming(true)}>
        {t("Rename")}
      </Button>
      <ActionButton
        action={remove}
        variant="default"
        ask={{
          title: t("Delete {name}?", { name }),
          text: t(
            "Its members keep their accounts and games, and lose its events and parties. The homework table goes, so download it first.",
          ),
          action: t("Delete the group"),
        }}
      >
        {t("Delete")}
      </ActionButton>
      {isRenaming && (
        <Modal opened onClose={() => setRenaming(false)} title={t("Rename the group")}>
          <Form action={t("Save")} submit={(typed) => rename(typed("name"))}>
            {(field) => (
              <TextInput
                {...field("name")}
                label={t("Name")}
                defaultValue={name}
                maxLength={LIMITS.name}
                data-autofocus
              />
            )}
          </Form>
        </Modal>
      )}
    </Group>
  );
}

function GroupPage({ parts }: { parts: readonly WebPart[] }): ReactNode {
  const { id = "" } = useParams();
  const query = useQuery({
    queryKey: ["groups", id],
    queryFn: () => call(api.GET("/api/groups/{id}", { params: { path: { id } } })),
  });
  // A new group needs its people first, and the panel must not move away while they are added.
  const [wasEmpty, setWasEmpty] = useState<boolean>();
  if (query.data && wasEmpty === undefined) setWasEmpty(query.data.size === 0);
  return (
    <Found query={query} action={t("See your groups")} to={PAGES.groups}>
      {(group) => (
        <Page
          title={group.name}
          lead={t("{count, plural, one {# member} other {# members}}", { count: group.size })}
          aside={group.mayLead && <Tools group={group} />}
        >
          {wasEmpty && <People group={group} />}
          {parts.map(({ routes, GroupSection }) => (
            <LazyBoundary key={Object.keys(routes)[0]}>
              {GroupSection && <GroupSection group={group} />}
            </LazyBoundary>
          ))}
          {!wasEmpty && <People group={group} />}
        </Page>
      )}
    </Found>
  );
}

export function groupPage(parts: readonly WebPart[]): ComponentType {
  return onlyFor("user", () => <GroupPage parts={parts} />);
}
