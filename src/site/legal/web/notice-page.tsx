import { Button, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useMatch } from "react-router";
import { formatDate, Loaded, Page, Panel, t } from "#platform/public/ui.ts";
import { useUser } from "../../accounts/web/session.ts";
import { PAGES } from "../pages.ts";
import { TITLES } from "../rules/kinds.ts";
import { NoticeText, useNotice } from "./notice-text.tsx";

export default function NoticePage(): ReactNode {
  const kind = useMatch(PAGES.privacy) ? "privacy" : "legal";
  const [query, user] = [useNotice(kind), useUser()];
  const changedAt = query.data?.changedAt;
  return (
    <Page
      title={t(TITLES[kind])}
      lead={changedAt && t("Last changed {date}", { date: formatDate(changedAt) })}
      aside={
        user?.role === "admin" && (
          <Button component={Link} to={PAGES.editor} variant="default">
            {t("Edit")}
          </Button>
        )
      }
      width={760}
    >
      <Panel>
        <Loaded query={query}>
          {({ text }) =>
            text ? (
              <NoticeText text={text} />
            ) : (
              <Text c="dimmed">{t("This site's admin has not written one.")}</Text>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
