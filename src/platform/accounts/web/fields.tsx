import {
  Checkbox,
  PasswordInput,
  type PasswordInputProps,
  TextInput,
  type TextInputProps,
} from "@mantine/core";
import type { ReactNode } from "react";
import { PASSWORD_LENGTH } from "../rules/names.ts";
import { useUser } from "./session.ts";
import { SignInAgain } from "./sign-in-again.tsx";

export function UsernameField(props: TextInputProps): ReactNode {
  return (
    <TextInput label="Username" autoComplete="username" autoCapitalize="none" spellCheck={false} {...props} />
  );
}

export function EmailField(props: TextInputProps): ReactNode {
  const description = "Only you and the admins see it. You can log in with it.";
  return (
    <TextInput
      label="E-mail (optional)"
      description={description}
      type="email"
      autoComplete="email"
      {...props}
    />
  );
}

export function CurrentPasswordField(props: PasswordInputProps): ReactNode {
  if (useUser()?.passwordless) return <SignInAgain />;
  return <PasswordInput label="Current password" autoComplete="current-password" {...props} />;
}

export function NewPasswordField(props: PasswordInputProps): ReactNode {
  const description = `At least ${PASSWORD_LENGTH.minCharacters} characters.`;
  return (
    <PasswordInput label="New password" description={description} autoComplete="new-password" {...props} />
  );
}

export function RememberField(): ReactNode {
  return (
    <Checkbox
      name="remember"
      label="Stay logged in"
      description="Untick this on a shared computer."
      defaultChecked
    />
  );
}

/** Belongs in every form that logs a guest in as someone else. */
export function GuestGamesField(): ReactNode {
  const user = useUser();
  if (!user?.guest) return null;
  return (
    <Checkbox
      name="keepGuestGames"
      label={`Bring the games that I played as ${user.username}`}
      defaultChecked
    />
  );
}
