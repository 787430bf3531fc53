import type { ReactNode } from "react";
import { Navigate } from "react-router";
import type { OwnUser } from "../contract.ts";
import { useSignInLinks, useUser } from "./session.ts";

/** Sends a visitor to log in first, and then back here. */
export function LoggedIn({ children }: { children(user: OwnUser): ReactNode }): ReactNode {
  const user = useUser();
  const links = useSignInLinks();
  return user ? children(user) : <Navigate to={links.login} replace />;
}
