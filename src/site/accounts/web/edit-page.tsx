import { Button, Group, Modal, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { api, call, site, useAction } from "#platform/public/client.ts";
import { ActionButton, Form, Page, Panel, Problem, type Typed, t } from "#platform/public/ui.ts";
import { PictureButton } from "../../web/picture-button.tsx";
import type { Edit, Edited, OwnUser } from "../contract.ts";
import { Devices } from "./devices.tsx";
import { CurrentPasswordField, EmailField, NewPasswordField, UsernameField } from "./fields.tsx";
import { despiteLostReply, renewCode } from "./lost-reply.ts";
import { LoggedIn } from "./member.tsx";
import { Portrait } from "./player.tsx";
import { ProviderNotice } from "./provider.tsx";
import { ProviderLink } from "./provider-link.tsx";
import { CodeOffer, RecoveryCode, useCodeSaved } from "./recovery-code.tsx";
import { leaveBrowser, setUser } from "./session.ts";
import { SignInAgain } from "./sign-in-again.tsx";

async function save(body: Partial<Edit>): Promise<void> {
  setUser(await call(api.PUT("/api/user/edit", { body })));
}

function Names({ user }: { user: OwnUser }): ReactNode {
  return (
    <Panel title={t("Your name")}>
      <Form
        action={t("Save name")}
        done={t("Saved.")}
        submit={(typed) => save({ username: typed("username"), name: typed("name") })}
      >
        {(field) => (
          <>
            <UsernameField defaultValue={user.username} {...field("username")} />
            <TextInput
              label={t("Full name (optional)")}
              description={
                site.signup === "open"
                  ? t("Shown on your public page.")
                  : t("Shown on your public page, to those who are logged in.")
              }
              defaultValue={user.name}
              {...field("name")}
            />
          </>
        )}
      </Form>
    </Panel>
  );
}

function Picture({ user }: { user: OwnUser }): ReactNode {
  const reset = useAction({ mutationFn: () => save({ imageId: null }) });
  return (
    <Panel title={t("Your picture")}>
      <Group align="start">
        <Portrait user={user} size={88} />
        <PictureButton onUpload={({ id }) => save({ imageId: id })}>{t("Upload a picture")}</PictureButton>
        {!user.image.startsWith("/api/avatars/") && (
          <ActionButton action={reset} variant="default">
            {t("Remove it")}
          </ActionButton>
        )}
      </Group>
    </Panel>
  );
}

function Credentials({ user, onCode }: { user: OwnUser; onCode(code: string): void }): ReactNode {
  async function submit(typed: Typed): Promise<void> {
    const body = { email: typed("email"), newPassword: typed("newPassword"), password: typed("password") };
    if (!body.newPassword) return save(body);
    const { recoveryCode, ...edited } = await despiteLostReply<Edited>(
      (fetch) => call(api.PUT("/api/user/edit", { body, fetch })),
      async () => ({
        recoveryCode: await renewCode(body.newPassword),
        ...(await call(api.GET("/api/user"))),
      }),
    );
    setUser(edited);
    if (recoveryCode) onCode(recoveryCode);
  }
  return (
    <Panel title={t("E-mail and password")}>
      <Form action={t("Save e-mail and password")} done={t("Saved.")} submit={submit}>
        {(field) => (
          <>
            {user.passwordless && <SignInAgain />}
            <EmailField defaultValue={user.email ?? ""} {...field("email")} />
            <NewPasswordField
              description={
                user.passwordless
                  ? t("You have none. With one, you can also log in without your provider.")
                  : t(
                      "Leave it empty to keep yours. A new one logs your other devices out, and comes with a new recovery code.",
                    )
              }
              {...field("newPassword")}
            />
            {!user.passwordless && <CurrentPasswordField {...field("password")} />}
          </>
        )}
      </Form>
    </Panel>
  );
}

/** One part, since a new password brings a new recovery code. */
function Secrets({ user }: { user: OwnUser }): ReactNode {
  const [code, setCode] = useState<string>();
  const saved = useCodeSaved(code, () => setCode(undefined));
  return (
    <>
      <Credentials user={user} onCode={setCode} />
      {!user.passwordless && (
        <Panel title={code ? t("Your new recovery code") : t("Recovery code")}>
          {code ? (
            <>
              <RecoveryCode key={code} code={code} />
              <ActionButton action={saved} size="md">
                {t("I have kept it")}
              </ActionButton>
            </>
          ) : (
            <CodeOffer onCode={setCode} />
          )}
        </Panel>
      )}
    </>
  );
}

const EXPORT = "/api/user/export";

function Export(): ReactNode {
  const download = useAction({
    async mutationFn() {
      // A download cannot renew a session that has ended, and any other request does.
      await call(api.GET("/api/user"));
      Object.assign(document.createElement("a"), { href: EXPORT, download: "" }).click();
    },
  });
  return (
    <Panel title={t("Your data")}>
      <Text>{t("Your account, games, scores and ratings, in one JSON file.")}</Text>
      <Button
        component="a"
        href={EXPORT}
        download
        color="navy"
        size="md"
        onClick={(event) => {
          event.preventDefault();
          download.mutate();
        }}
      >
        {t("Download my data")}
      </Button>
      <Problem error={download.error} />
    </Panel>
  );
}

function Deletion({ user }: { user: OwnUser }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  async function remove(typed: Typed): Promise<void> {
    const body = { password: typed("password") };
    await despiteLostReply(
      (fetch) => call(api.DELETE("/api/user/delete", { body, fetch })),
      async () => {
        const { response } = await api.GET("/v1/user/{username}", { params: { path: user } });
        if (response.status !== 404) throw new Error("The account is still there.");
      },
    );
    leaveBrowser(user, { isForGood: true });
  }
  return (
    <Panel title={t("Delete the account")}>
      <Text>{t("Your games and scores go with it, for good.")}</Text>
      <Button color="red" size="md" onClick={() => setAsking(true)}>
        {t("Delete my account")}
      </Button>
      <Modal
        opened={isAsking}
        onClose={() => setAsking(false)}
        title={t("Delete {name}?", { name: user.username })}
      >
        <Form action={t("Delete it for good")} color="red" submit={remove}>
          {(field) => (
            <>
              <Text>{t("This cannot be undone.")}</Text>
              {!user.guest && <CurrentPasswordField data-autofocus {...field("password")} />}
            </>
          )}
        </Form>
      </Modal>
    </Panel>
  );
}

export default function EditPage(): ReactNode {
  return (
    <LoggedIn>
      {(user) => (
        <Page title={t("Edit profile")} width={560}>
          <ProviderNotice />
          <Names user={user} />
          {!user.guest && <Picture user={user} />}
          {!user.guest && <Secrets user={user} />}
          {!user.guest && site.sso && <ProviderLink user={user} />}
          {!user.guest && <Devices />}
          <Export />
          <Deletion user={user} />
        </Page>
      )}
    </LoggedIn>
  );
}
