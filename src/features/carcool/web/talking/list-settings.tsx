import { Stack, Switch, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { api, call, queryClient, useAction } from "#platform/public/client.ts";
import { ActionButton, Form, LinkField, Panel, Problem, type Question, t } from "#platform/public/ui.ts";
import { PAGES } from "../../pages.ts";
import { TALK } from "../../rules/talk.ts";
import type { CarListView, ListEdit } from "../../talking-contract.ts";
import { useListChange } from "./queries.ts";

const deletion = (): Omit<Question, "onConfirm"> => ({
  title: t("Delete this list?"),
  text: t("Its order and its notes go for good."),
  action: t("Delete it"),
});

export function DeleteList({ id }: { id: string }): ReactNode {
  const navigate = useNavigate();
  const remove = useAction({
    mutationFn: () => call(api.DELETE("/api/lists/{id}", { params: { path: { id } } })),
    onSuccess() {
      queryClient.removeQueries({ queryKey: ["carcool", "lists"] });
      navigate(PAGES.lists, { replace: true });
    },
  });
  return (
    <ActionButton action={remove} ask={deletion()} variant="default">
      {t("Delete the list")}
    </ActionButton>
  );
}

export function ListSettings({ list: { id, name, link } }: { list: CarListView }): ReactNode {
  const edit = (body: ListEdit): Promise<CarListView> =>
    call(api.PUT("/api/lists/{id}", { params: { path: { id } }, body }));
  const [share, rename] = [useListChange(id, edit), useListChange(id, edit)];
  return (
    <Stack gap={20}>
      <Panel title={t("Sharing")}>
        <Switch
          size="md"
          label={t("Anyone with the link can read it")}
          checked={share.isPending ? share.variables.shared : link !== null}
          onChange={({ target }) => share.mutate({ shared: target.checked })}
        />
        {link && (
          <LinkField
            label={t("Link")}
            description={t("Switching off ends this link for good.")}
            url={location.origin + link}
          />
        )}
        <Problem error={share.error} />
      </Panel>
      <Panel>
        <Form
          action={t("Rename")}
          done={t("Renamed.")}
          submit={(typed) => rename.mutateAsync({ name: typed("name") })}
        >
          {(field) => (
            <TextInput {...field("name")} label={t("Name")} defaultValue={name} maxLength={TALK.listName} />
          )}
        </Form>
        <DeleteList id={id} />
      </Panel>
    </Stack>
  );
}
