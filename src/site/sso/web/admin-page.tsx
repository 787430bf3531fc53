import { Alert, Code, Radio, Stack, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { msg } from "#kernel/messages.ts";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, Halves, Loaded, Panel, Trans, type Typed, t } from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { AdminPage } from "../../admin/web/admin-page.tsx";
import type { SsoSetup } from "../contract.ts";
import { ADMISSIONS, type Policy } from "../rules/admission.ts";

const CHOICES: Record<Policy["newAccounts"], { label: string; description: string }> = {
  signup: {
    label: msg("Whoever may sign up"),
    description: msg("A closed, coded or private site stays so: newcomers need an invitation or the code."),
  },
  domains: {
    label: msg("People with an address at our domains"),
    description: msg(
      "The provider must say that the address is verified or, at Google, that your Workspace manages the account. Others need an invitation.",
    ),
  },
  anyone: {
    label: msg("Anyone whom the provider knows"),
    description: msg("Even on a private site."),
  },
  nobody: { label: msg("Nobody"), description: msg("Members link the accounts that they have.") },
};

const NOT_FOR_PUBLIC = msg(
  "Only for an organisation's own provider. This one signs in people from all over the world.",
);

function Address({ children }: { children: string }): ReactNode {
  return (
    <Code block style={{ userSelect: "all", whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
      {children}
    </Code>
  );
}

function Connection({ issuer, redirectUri, problem }: SsoSetup): ReactNode {
  return (
    <Panel title={t("The provider")}>
      {issuer ? (
        <>
          <Address>{issuer}</Address>
          {problem ? (
            <Alert color="red">{problem}</Alert>
          ) : (
            <Text>{t("It answers, and the login page has its button.")}</Text>
          )}
        </>
      ) : (
        <Text>
          <Trans
            id="None is set up. Register this site at Google, Microsoft, Keycloak or any other OpenID Connect provider. Then start the server with <code>OIDC_ISSUER</code>, <code>OIDC_CLIENT_ID</code> and <code>OIDC_CLIENT_SECRET</code>."
            components={{ code: <Code /> }}
          />
        </Text>
      )}
      <Text>{t("The provider must allow this redirect address:")}</Text>
      <Address>{redirectUri}</Address>
    </Panel>
  );
}

function Admission(saved: SsoSetup): ReactNode {
  const [newAccounts, setNewAccounts] = useState(saved.newAccounts);
  async function save(typed: Typed): Promise<void> {
    await call(api.PUT("/api/admin/sso", { body: { newAccounts, domains: [typed("domains")] } }));
    await refresh("sso-setup");
  }
  return (
    <Panel title={t("New accounts")}>
      {saved.mustChoose && (
        <Alert color="red" title={t("No newcomers are admitted until you choose")}>
          {t("The choice was anyone whom the provider knows, which at this provider is the whole world.")}
        </Alert>
      )}
      <Form action={t("Save")} done={t("Saved.")} submit={save}>
        {(field) => (
          <>
            <Radio.Group
              label={t("Who gets one by signing in for the first time")}
              value={newAccounts}
              onChange={setNewAccounts}
            >
              <Stack mt="xs" gap="sm">
                {ADMISSIONS.map((value) => (
                  <Radio
                    key={value}
                    value={value}
                    label={t(CHOICES[value].label)}
                    description={t(CHOICES[value].description)}
                    {...(value === "anyone" &&
                      saved.isPublic && { disabled: true, description: t(NOT_FOR_PUBLIC) })}
                  />
                ))}
              </Stack>
            </Radio.Group>
            {newAccounts === "domains" && (
              <TextInput
                label={t("Domains")}
                description={t("Such as school.example.org, with commas between them.")}
                autoCapitalize="none"
                defaultValue={saved.domains.join(", ")}
                {...field("domains")}
              />
            )}
          </>
        )}
      </Form>
    </Panel>
  );
}

function SsoPage(): ReactNode {
  const setup = useQuery({ queryKey: ["sso-setup"], queryFn: () => call(api.GET("/api/admin/sso")) });
  return (
    <AdminPage
      title={t("Single sign-on")}
      lead={t("Let people in with the account that they have at school or at work.")}
    >
      <Loaded query={setup}>
        {(data) => (
          <Halves>
            <Connection {...data} />
            <Admission {...data} />
          </Halves>
        )}
      </Loaded>
    </AdminPage>
  );
}

export default onlyFor("admin", SsoPage);
