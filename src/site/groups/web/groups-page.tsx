import { Anchor, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, Loaded, Page, Panel, plural, Rows } from "#platform/public/ui.ts";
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
    <Panel title="A new group">
      <Form action="Make the group" submit={(typed) => make(typed("name"))}>
        {(field) => (
          <TextInput
            {...field("name")}
            label="Name"
            placeholder="Such as 7b, or Sales"
            maxLength={LIMITS.name}
          />
        )}
      </Form>
      {isAdmin && (
        <Text size="sm" c="dimmed">
          Have a list of names? A{" "}
          <Anchor component={Link} to="/admin/roster" inherit>
            roster
          </Anchor>{" "}
          with a class column makes the accounts and the groups at once.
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
      title="Groups"
      lead="A class or a department, with homework, parties and boards of its own."
      width={720}
    >
      <Panel>
        <Loaded query={query}>
          {(groups) =>
            groups.length === 0 ? (
              <Text c="dimmed">
                {isStaff
                  ? "You have no group yet. Make the first one below."
                  : "You are in no group. Its leader can add you to one."}
              </Text>
            ) : (
              <Rows>
                {groups.map(({ id, name, link, size }) => (
                  <li key={id}>
                    <Link to={link}>
                      <div>
                        <b dir="auto">{name}</b>
                      </div>
                      <span style={{ justifySelf: "end" }}>{plural(size, "member")}</span>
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
