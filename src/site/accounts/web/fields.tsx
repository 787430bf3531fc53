import {
  Checkbox,
  type CheckboxProps,
  PasswordInput,
  type PasswordInputProps,
  TextInput,
  type TextInputProps,
} from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { waitingVisitors } from "#platform/public/client.ts";
import { t } from "#platform/public/ui.ts";
import { PASSWORD_LENGTH } from "../rules/names.ts";
import { forgetKeptWishes, wishToBring } from "./bringing.ts";
import { useUser } from "./session.ts";
import { SignInAgain } from "./sign-in-again.tsx";

export function UsernameField(props: TextInputProps): ReactNode {
  return (
    <TextInput
      label={t("Username")}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      {...props}
    />
  );
}

export function EmailField(props: TextInputProps): ReactNode {
  const description = t("Only you and the admins see it. You can log in with it.");
  return (
    <TextInput
      label={t("E-mail (optional)")}
      description={description}
      type="email"
      autoComplete="email"
      {...props}
    />
  );
}

export function CurrentPasswordField(props: PasswordInputProps): ReactNode {
  if (useUser()?.passwordless) return <SignInAgain />;
  return <PasswordInput label={t("Current password")} autoComplete="current-password" {...props} />;
}

export function NewPasswordField(props: PasswordInputProps): ReactNode {
  const description = t("At least {limit} characters.", { limit: PASSWORD_LENGTH.minCharacters });
  return (
    <PasswordInput
      label={t("New password")}
      description={description}
      autoComplete="new-password"
      {...props}
    />
  );
}

export function RememberField(): ReactNode {
  return (
    <Checkbox
      name="remember"
      label={t("Stay logged in")}
      description={t("Untick this on a shared computer.")}
      defaultChecked
    />
  );
}

function BringBox({
  owners,
  defaultChecked = false,
  ...box
}: CheckboxProps & { owners: string[] }): ReactNode {
  const [isTicked, setTicked] = useState(defaultChecked);
  const names = owners.join(" ");
  useEffect(() => (isTicked ? wishToBring(names.split(" ")) : undefined), [isTicked, names]);
  return <Checkbox {...box} checked={isTicked} onChange={({ target }) => setTicked(target.checked)} />;
}

/** Nobody knows who played these, so its box starts empty. Belongs in every form that leads into an account. */
export function VisitorGamesField(): ReactNode {
  useEffect(forgetKeptWishes, []);
  const visitors = waitingVisitors();
  if (visitors.length === 0) return null;
  return (
    <BringBox
      owners={visitors}
      label={t("Bring my games that wait in this browser")}
      description={t("Someone played here without logging in. Tick this only if it was you.")}
    />
  );
}

/** Belongs in every form that logs a guest in as someone else. */
export function GuestGamesField(): ReactNode {
  const user = useUser();
  return (
    <>
      {user?.guest && (
        <BringBox
          owners={[user.id]}
          name="keepGuestGames"
          label={t("Bring the games that I played as {name}", { name: user.nickname ?? user.username })}
          defaultChecked
        />
      )}
      <VisitorGamesField />
    </>
  );
}
