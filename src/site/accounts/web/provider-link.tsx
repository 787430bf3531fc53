import { Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, call, refresh, site } from "#platform/public/client.ts";
import { Form, Loaded, Panel, type Typed, t } from "#platform/public/ui.ts";
import type { OwnUser } from "../contract.ts";
import { CurrentPasswordField } from "./fields.tsx";
import { ssoQuery } from "./sign-in-again.tsx";

async function link(typed: Typed): Promise<void> {
  location.assign(
    (await call(api.POST("/api/user/sso/link", { body: { password: typed("password") } }))).url,
  );
}

async function unlink(typed: Typed): Promise<void> {
  await call(api.DELETE("/api/user/sso", { body: { password: typed("password") } }));
  await refresh("sso");
}

function describe(linked: { label: string } | null): string {
  const provider = site.sso;
  if (!linked) return t("Link your account, and you can log in with {provider} too.", { provider });
  return linked.label
    ? t("You can log in with {provider}, as {account}.", { provider, account: linked.label })
    : t("You can log in with {provider}.", { provider });
}

export function ProviderLink({ user }: { user: OwnUser }): ReactNode {
  const sso = useQuery(ssoQuery);
  return (
    <Panel title={t("Single sign-on")}>
      <Loaded query={sso}>
        {({ link: linked }) => (
          <>
            <Text style={{ overflowWrap: "anywhere" }}>{describe(linked)}</Text>
            {linked && user.passwordless ? (
              <Text size="sm" c="dimmed">
                {t("It is your only way in. To unlink it, you need a password first.")}
              </Text>
            ) : (
              <Form
                action={linked ? t("Unlink my account") : t("Link my account")}
                color="navy"
                submit={linked ? unlink : link}
              >
                {(field) => <CurrentPasswordField {...field("password")} />}
              </Form>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
