import { Alert, Code, Radio, Stack, Text, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, call, refresh } from "#platform/public/client.ts";
import { Form, Halves, Loaded, Panel, type Typed } from "#platform/public/ui.ts";
import { onlyFor } from "../../accounts/web/member.tsx";
import { AdminPage } from "../../admin/web/admin-page.tsx";
import type { SsoSetup } from "../contract.ts";
import { ADMISSIONS, type Policy } from "../rules/admission.ts";

const CHOICES: Record<Policy["newAccounts"], { label: string; description: string }> = {
  signup: {
    label: "Whoever may sign up",
    description: "A closed, coded or private site stays so: newcomers need an invitation or the code.",
  },
  domains: {
    label: "People with an address at our domains",
    description:
      "The provider must say that the address is verified or, at Google, that your Workspace manages the account. Others need an invitation.",
  },
  anyone: {
    label: "Anyone whom the provider knows",
    description: "Even on a private site.",
  },
  nobody: { label: "Nobody", description: "Members link the accounts that they have." },
};

const NOT_FOR_PUBLIC = {
  disabled: true,
  description: "Only for an organisation's own provider. This one signs in people from all over the world.",
};

function Address({ children }: { children: string }): ReactNode {
  return (
    <Code block style={{ userSelect: "all", whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
      {children}
    </Code>
  );
}

function Connection({ issuer, redirectUri, problem }: SsoSetup): ReactNode {
  return (
    <Panel title="The provider">
      {issuer ? (
        <>
          <Address>{issuer}</Address>
          {problem ? (
            <Alert color="red">{problem}</Alert>
          ) : (
            <Text>It answers, and the login page has its button.</Text>
          )}
        </>
      ) : (
        <Text>
          None is set up. Register this site at Google, Microsoft, Keycloak or any other OpenID Connect
          provider. Then start the server with <Code>OIDC_ISSUER</Code>, <Code>OIDC_CLIENT_ID</Code> and{" "}
          <Code>OIDC_CLIENT_SECRET</Code>.
        </Text>
      )}
      <Text>The provider must allow this redirect address:</Text>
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
    <Panel title="New accounts">
      {saved.mustChoose && (
        <Alert color="red" title="No newcomers are admitted until you choose">
          The choice was anyone whom the provider knows, which at this provider is the whole world.
        </Alert>
      )}
      <Form action="Save" done="Saved." submit={save}>
        {(field) => (
          <>
            <Radio.Group
              label="Who gets one by signing in for the first time"
              value={newAccounts}
              onChange={setNewAccounts}
            >
              <Stack mt="xs" gap="sm">
                {ADMISSIONS.map((value) => (
                  <Radio
                    key={value}
                    value={value}
                    {...CHOICES[value]}
                    {...(value === "anyone" && saved.isPublic && NOT_FOR_PUBLIC)}
                  />
                ))}
              </Stack>
            </Radio.Group>
            {newAccounts === "domains" && (
              <TextInput
                label="Domains"
                description="Such as school.example.org, with commas between them."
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
      title="Single sign-on"
      lead="Let people in with the account that they have at school or at work."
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
