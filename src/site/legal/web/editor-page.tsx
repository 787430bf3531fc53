import { Textarea } from "@mantine/core";
import type { ReactNode } from "react";
import { msg } from "#kernel/messages.ts";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, Halves, Loaded, Panel, PanelLink, t } from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { AdminPage } from "../../admin/web/admin-page.tsx";
import { PAGES } from "../pages.ts";
import { KINDS, type Kind, TITLES } from "../rules/kinds.ts";
import { useNotice } from "./notice-text.tsx";

const HINTS: Record<Kind, string> = {
  legal: msg("Who runs this site, and how to reach them."),
  privacy: msg(
    "What is stored about a person, why, and for how long. The manual has the list, under Privacy.",
  ),
};

function Editor({ kind }: { kind: Kind }): ReactNode {
  const query = useNotice(kind);
  async function save(text: string): Promise<void> {
    await call(api.PUT("/api/admin/site/legal/{kind}", { params: { path: { kind } }, body: { text } }));
    await refresh("site");
  }
  return (
    <Panel
      title={t(TITLES[kind])}
      aside={query.data?.text && <PanelLink to={PAGES[kind]}>{t("See its page")}</PanelLink>}
    >
      <Loaded query={query}>
        {({ text }) => (
          <Form
            action={kind === "legal" ? t("Save the legal notice") : t("Save the privacy notice")}
            done={t("Saved.")}
            submit={(typed) => save(typed("text"))}
          >
            {(field) => (
              <Textarea
                {...field("text")}
                aria-label={t(TITLES[kind])}
                description={t(HINTS[kind])}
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
      title={t("Legal notices")}
      lead={t(
        "Every page links to them, and anyone can read them. A blank line starts a paragraph, # starts a heading, and addresses become links. Leave one empty for none.",
      )}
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
