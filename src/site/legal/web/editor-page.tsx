import { Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, Halves, Loaded, Panel, PanelLink } from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { AdminPage } from "../../admin/web/admin-page.tsx";
import { PAGES } from "../pages.ts";
import { KINDS, type Kind, TITLES } from "../rules/kinds.ts";
import { useNotice } from "./notice-text.tsx";

const HINTS: Record<Kind, string> = {
  legal: "Who runs this site, and how to reach them.",
  privacy: "What is stored about a person, why, and for how long. The manual has the list, under Privacy.",
};

function Editor({ kind }: { kind: Kind }): ReactNode {
  const query = useNotice(kind);
  async function save(text: string): Promise<void> {
    await call(api.PUT("/api/admin/site/legal/{kind}", { params: { path: { kind } }, body: { text } }));
    await refresh("site");
  }
  return (
    <Panel
      title={TITLES[kind]}
      aside={query.data?.text && <PanelLink to={PAGES[kind]}>See its page</PanelLink>}
    >
      <Loaded query={query}>
        {({ text }) => (
          <Form
            action={`Save the ${TITLES[kind].toLowerCase()}`}
            done="Saved."
            submit={(typed) => save(typed("text"))}
          >
            {(field) => (
              <Textarea
                {...field("text")}
                aria-label={TITLES[kind]}
                description={HINTS[kind]}
                size="md"
                rows={14}
                resize="vertical"
                dir="auto"
                defaultValue={text}
              />
            )}
          </Form>
        )}
      </Loaded>
    </Panel>
  );
}

function EditorPage(): ReactNode {
  return (
    <AdminPage
      title="Legal notices"
      lead="Every page links to them, and anyone can read them. A blank line starts a paragraph, # starts a heading, and addresses become links. Leave one empty for none."
    >
      <Halves>
        {KINDS.map((kind) => (
          <Editor key={kind} kind={kind} />
        ))}
      </Halves>
    </AdminPage>
  );
}

export default onlyFor("admin", EditorPage);
