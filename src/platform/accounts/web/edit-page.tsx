import { Button, Group, Modal, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useAction } from "../../ui/action.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { api, call } from "../../ui/api.ts";
import { Form, type Typed } from "../../ui/form.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { PictureButton } from "../../ui/picture-button.tsx";
import type { Edit, OwnUser } from "../contract.ts";
import { Devices } from "./devices.tsx";
import { CurrentPasswordField, EmailField, NewPasswordField, UsernameField } from "./fields.tsx";
import { LoggedIn } from "./member.tsx";
import { Portrait } from "./player.tsx";
import { RecoveryCode } from "./recovery-code.tsx";
import { setUser } from "./session.ts";

async function save(body: Partial<Edit>): Promise<void> {
  setUser(await call(api.PUT("/api/user/edit", { body })));
}

function Names({ user }: { user: OwnUser }): ReactNode {
  return (
    <Panel title="Your name">
      <Form
        action="Save name"
        done="Saved."
        submit={(typed) => save({ username: typed("username"), name: typed("name") })}
      >
        {(field) => (
          <>
            <UsernameField defaultValue={user.username} {...field("username")} />
            <TextInput
              label="Full name (optional)"
              description="Shown on your public page."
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
    <Panel title="Your picture">
      <Group align="start">
        <Portrait user={user} size={88} />
        <PictureButton onUpload={({ id }) => save({ imageId: id })}>Upload a picture</PictureButton>
        {!user.image.startsWith("/api/avatars/") && (
          <ActionButton action={reset} variant="default">
            Remove it
          </ActionButton>
        )}
      </Group>
    </Panel>
  );
}

function Credentials({ user }: { user: OwnUser }): ReactNode {
  const submit = (typed: Typed): Promise<void> =>
    save({ email: typed("email"), newPassword: typed("newPassword"), password: typed("password") });
  return (
    <Panel title="E-mail and password">
      <Form action="Save e-mail and password" done="Saved." submit={submit}>
        {(field) => (
          <>
            <EmailField defaultValue={user.email ?? ""} {...field("email")} />
            <NewPasswordField
              description="Leave it empty to keep yours. A new one logs your other devices out."
              {...field("newPassword")}
            />
            <CurrentPasswordField {...field("password")} />
          </>
        )}
      </Form>
    </Panel>
  );
}

function Recovery(): ReactNode {
  const [code, setCode] = useState<string>();
  async function renew(typed: Typed): Promise<void> {
    setCode(
      (await call(api.POST("/api/user/recovery-code", { body: { password: typed("password") } })))
        .recoveryCode,
    );
  }
  return (
    <Panel title="Recovery code">
      {code ? (
        <RecoveryCode code={code} />
      ) : (
        <Form action="Replace my recovery code" color="navy" submit={renew}>
          {(field) => (
            <CurrentPasswordField
              description="Lost your code? A new one replaces it."
              {...field("password")}
            />
          )}
        </Form>
      )}
    </Panel>
  );
}

function Export(): ReactNode {
  return (
    <Panel title="Your data">
      <Text>Your account, games, scores and ratings, in one JSON file.</Text>
      <Button component="a" href="/api/user/export" download color="navy" size="md">
        Download my data
      </Button>
    </Panel>
  );
}

function Deletion({ user }: { user: OwnUser }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  async function remove(typed: Typed): Promise<void> {
    await call(api.DELETE("/api/user/delete", { body: { password: typed("password") } }));
    location.assign("/");
  }
  return (
    <Panel title="Delete the account">
      <Text>Your games and scores go with it, for good.</Text>
      <Button color="red" size="md" onClick={() => setAsking(true)}>
        Delete my account
      </Button>
      <Modal opened={isAsking} onClose={() => setAsking(false)} title={`Delete ${user.username}?`}>
        <Form action="Delete it for good" color="red" submit={remove}>
          {(field) => (
            <>
              <Text>This cannot be undone.</Text>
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
        <Page title="Edit profile" width={560}>
          <Names user={user} />
          {!user.guest && <Picture user={user} />}
          {!user.guest && <Credentials user={user} />}
          {!user.guest && <Recovery />}
          {!user.guest && <Devices />}
          <Export />
          <Deletion user={user} />
        </Page>
      )}
    </LoggedIn>
  );
}
