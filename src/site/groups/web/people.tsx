import { ActionIcon, Button, Divider, Group, Menu, SimpleGrid, Text, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import { Confirm, Icon, Loaded, Panel, Problem, type Question, t } from "#platform/public/ui.ts";
import { Portrait } from "../../accounts/web/player.tsx";
import type { GroupPerson, GroupView } from "../contract.ts";

const COLUMNS = { base: 1, xs: 2, md: 3 };

type Standing = "leader" | "member" | "out";

function nameOf({ name, username }: GroupPerson): string {
  return name || username;
}

function Person({
  person,
  isLeader,
  children,
}: {
  person: GroupPerson;
  isLeader?: boolean;
  children: ReactNode;
}): ReactNode {
  const details = [
    isLeader && t("group|Leader"),
    person.name && person.username,
    person.isUnclaimed && t("not logged in yet"),
  ];
  return (
    <Group component="li" gap="xs" wrap="nowrap" miw={0} mih={44}>
      <Portrait user={person} size={36} />
      <div style={{ flex: 1, minWidth: 0 }}>
        <Text fw={700} truncate>
          {nameOf(person)}
        </Text>
        <Text size="sm" c="dimmed" truncate>
          {details.filter(Boolean).join(" · ")}
        </Text>
      </div>
      {children}
    </Group>
  );
}

function Grid({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <SimpleGrid
      component="ul"
      aria-label={label}
      cols={COLUMNS}
      spacing="xl"
      verticalSpacing="xs"
      m={0}
      p={0}
    >
      {children}
    </SimpleGrid>
  );
}

function Search({ id, add }: { id: string; add(person: GroupPerson): void }): ReactNode {
  const [typed, setTyped] = useState("");
  const [q] = useDebouncedValue(typed.trim(), 250);
  const query = useQuery({
    queryKey: ["groups", id, "candidates", q],
    queryFn: () => call(api.GET("/api/groups/{id}/candidates", { params: { path: { id }, query: { q } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <TextInput
        type="search"
        label={t("Find people to add")}
        placeholder={t("A name or a username")}
        maxLength={100}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Text c="dimmed">
              {q ? t("Nobody else has that name.") : t("Nobody else has an account yet.")}
            </Text>
          ) : (
            <Grid label={t("People to add")}>
              {items.map((person) => (
                <Person key={person.id} person={person}>
                  <Button
                    size="xs"
                    variant="default"
                    aria-label={t("Add {name}", { name: nameOf(person) })}
                    onClick={() => add(person)}
                  >
                    {t("Add")}
                  </Button>
                </Person>
              ))}
            </Grid>
          )
        }
      </Loaded>
    </>
  );
}

export function People({ group: { id, name, leaders, members, mayLead } }: { group: GroupView }): ReactNode {
  const [isAdding, setAdding] = useState(mayLead && members.length === 0);
  const [question, setQuestion] = useState<Question>();
  const { mutate, error } = useMutation({
    async mutationFn({ userId, to }: { userId: string; to: Standing }) {
      const [path, params] = ["/api/groups/{id}/members/{userId}", { path: { id, userId } }] as const;
      if (to === "out") await call(api.DELETE(path, { params }));
      else await call(api.PUT(path, { params, body: { leader: to === "leader" } }));
    },
    onSettled: () => refresh("groups"),
  });
  const askToRemove = (person: GroupPerson): void =>
    setQuestion({
      title: t("Take {name} out of {group}?", { name: nameOf(person), group: name }),
      text: t("They keep their account and their games, and no longer see this group's events and parties."),
      action: t("Take out"),
      onConfirm: () => mutate({ userId: person.id, to: "out" }),
    });

  return (
    <Panel
      title={t("People")}
      aside={
        mayLead && (
          <Button variant="default" aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
            {isAdding ? t("Done adding") : t("Add people")}
          </Button>
        )
      }
    >
      {mayLead && isAdding && (
        <>
          <Search id={id} add={(person) => mutate({ userId: person.id, to: "member" })} />
          <Divider label={t("In {group}", { group: name })} labelPosition="left" />
        </>
      )}
      <Problem error={error} />
      <Grid label={t("People in the group")}>
        {[...leaders, ...members].map((person) => {
          const isLeader = leaders.includes(person);
          return (
            <Person key={person.id} person={person} isLeader={isLeader}>
              {mayLead && (
                <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
                  <Menu.Target>
                    <ActionIcon
                      variant="default"
                      size="lg"
                      aria-label={t("Change {name}", { name: nameOf(person) })}
                    >
                      <Icon name="menu" />
                    </ActionIcon>
                  </Menu.Target>
                  <Menu.Dropdown>
                    <Menu.Item
                      onClick={() => mutate({ userId: person.id, to: isLeader ? "member" : "leader" })}
                    >
                      {isLeader ? t("Make a plain member") : t("Make a leader")}
                    </Menu.Item>
                    <Menu.Item onClick={() => askToRemove(person)}>{t("Take out of the group")}</Menu.Item>
                  </Menu.Dropdown>
                </Menu>
              )}
            </Person>
          );
        })}
      </Grid>
      <Confirm question={question} onClose={() => setQuestion(undefined)} />
    </Panel>
  );
}
