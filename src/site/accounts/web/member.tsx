import type { ComponentType, ReactNode } from "react";
import { Navigate } from "react-router";
import { msg } from "#kernel/messages.ts";
import { DeadEnd, t } from "#platform/public/ui.ts";
import type { OwnUser } from "../contract.ts";
import { useSignInLinks, useUser } from "./session.ts";

/** Sends a visitor to log in first, and then back here. */
export function LoggedIn({ children }: { children(user: OwnUser): ReactNode }): ReactNode {
  const user = useUser();
  const links = useSignInLinks();
  return user ? children(user) : <Navigate to={links.login} replace />;
}

export type Role = OwnUser["role"];

export const ROLE_NAMES: Record<Role | "guest", string> = {
  guest: msg("role|guest"),
  user: msg("role|user"),
  moderator: msg("role|moderator"),
  admin: msg("role|admin"),
};

export function mayActAs(user: OwnUser | null, role: Role): boolean {
  return user?.guest === false && (role === "user" || user.role === role || user.role === "admin");
}

export function Member({ needs, children }: { needs: Role; children: ReactNode }): ReactNode {
  const { signup } = useSignInLinks();
  return (
    <LoggedIn>
      {(user) => {
        if (mayActAs(user, needs)) return children;
        return user.guest ? (
          <DeadEnd title={t("Members only")} action={t("Sign up")} to={signup}>
            {t("This part needs an account. It takes a name and a password, and your games come with you.")}
          </DeadEnd>
        ) : (
          <DeadEnd title={t("Staff only")}>
            {needs === "admin"
              ? t("This page is for the site's admins.")
              : t("This page is for the site's moderators.")}
          </DeadEnd>
        );
      }}
    </LoggedIn>
  );
}

/** The page, for those with an account and that role. Others are told what they lack. */
export function onlyFor(role: Role, Content: ComponentType): ComponentType {
  return () => (
    <Member needs={role}>
      <Content />
    </Member>
  );
}
