// A room may wish that its guests are not invited to sign up. The whole site follows that while they are in it.
import { useEffect } from "react";
import { createSharedValue } from "#platform/public/client.ts";

const objections = createSharedValue(0);

/** It lasts while the component is shown. */
export function useNoSignUpInvitation(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return;
    objections.set(objections.get() + 1);
    return () => objections.set(objections.get() - 1);
  }, [isWanted]);
}

export function useInvitesSignUp(): boolean {
  return objections.use() === 0;
}
