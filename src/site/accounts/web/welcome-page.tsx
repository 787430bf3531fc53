import { Anchor, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "react-router";
import { site } from "#platform/public/client.ts";
import { Form, Loaded, Page, Panel, Problem, Trans, t } from "#platform/public/ui.ts";
import { PAGES } from "../pages.ts";
import { CodeForm } from "./code-form.tsx";
import { GuestGamesField, NewPasswordField, RememberField, UsernameField } from "./fields.tsx";
import { isRefusal } from "./link.ts";
import { useRecovery } from "./recovering.tsx";

/** Where a roster's slip leads. */
export default function WelcomePage(): ReactNode {
  const slip = useSearchParams()[0].get("slip") || undefined;
  const { link, recover, lastStep } = useRecovery(slip);
  if (lastStep) return lastStep;
  const title = t("Welcome to {site}", { site: site.name });
  if (!slip || isRefusal(link.error))
    return (
      <Page title={title} lead={t("Your slip opens the account that was made for you.")} width={480}>
        <Problem error={link.error} />
        <Panel>
          <CodeForm kind="slip" />
        </Panel>
        <Text ta="center">
          <Trans
            id="Chosen your password already? <link>Log in</link>"
            components={{ link: <Anchor component={Link} to={PAGES.login} /> }}
          />
        </Text>
      </Page>
    );
  return (
    <Page title={title} lead={link.data && t("Your account is ready. Choose a password for it.")} width={480}>
      <Loaded query={link}>
        {({ username }) => (
          <Panel>
            <Form action={t("Start playing")} submit={recover}>
              {(field) => (
                <>
                  <UsernameField description={t("You log in with this.")} readOnly value={username} />
                  <NewPasswordField label={t("Password")} autoFocus {...field("newPassword")} />
                  <RememberField />
                  <GuestGamesField />
                </>
              )}
            </Form>
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
