import { Anchor, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, Loaded, Page, Panel, Rows, Trans, t } from "#platform/public/ui.ts";
import { mayActAs, onlyFor } from "../../accounts/web/member.tsx";
import { useUser } from "../../accounts/web/session.ts";
import { LIMITS } from "../rules/groups.ts";
import { useGroups } from "./queries.ts";

function NewGroup({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const navigate = useNavigate();
  async function make(name: string): Promise<void> {
    const { link } = await call(api.POST("/api/groups", { body: { name } }));
    refresh("groups");
    navigate(link);
  }
  return (
    <Panel title={t("A new group")}>
      <Form action={t("Make the group")} submit={(typed) => make(typed("name"))}>
        {(field) => (
          <TextInput
            {...field("name")}
            label={t("Name")}
            placeholder={t("Such as 7b, or Sales")}
            maxLength={LIMITS.name}
          />
        )}
      </Form>
      {isAdmin && (
        <Text size="sm" c="dimmed">
          <Trans
            id="Have a list of names? A <link>roster</link> with a class column makes the accounts and the groups at once."
            components={{ link: <Anchor component={Link} to="/admin/roster" inherit /> }}
          />
        </Text>
      )}
    </Panel>
  );
}

function GroupsPage(): ReactNode {
  const [user, query] = [useUser(), useGroups()];
  const isStaff = mayActAs(user, "moderator");
  return (
    <Page
      title={t("Groups")}
      lead={t("A class or a department, with homework, parties and boards of its own.")}
      width={720}
    >
      <Panel>
        <Loaded query={query}>
          {(groups) =>
            groups.length === 0 ? (
              <Text c="dimmed">
                {isStaff
                  ? t("You have no group yet. Make the first one below.")
                  : t("You are in no group. Its leader can add you to one.")}
              </Text>
            ) : (
              <Rows>
                {groups.map(({ id, name, link, size }) => (
                  <li key={id}>
                    <Link to={link}>
                      <div>
                        <b dir="auto">{name}</b>
                      </div>
                      <span style={{ justifySelf: "end" }}>
                        {t("{count, plural, one {# member} other {# members}}", { count: size })}
                      </span>
                    </Link>
                  </li>
                ))}
              </Rows>
            )
          }
        </Loaded>
      </Panel>
      {isStaff && <NewGroup isAdmin={mayActAs(user, "admin")} />}
    </Page>
  );
}

export default onlyFor("user", GroupsPage);
