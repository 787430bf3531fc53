import { msg, type Text } from "#kernel/messages.ts";
import { defineRefusals, Refusal } from "#platform/public/http.ts";

export const { refusal } = defineRefusals({
  "sso/stale": [
    400,
    "That sign-in has expired, has been used already, or was begun in another browser. Please try again.",
  ],
  "sso/failed": [400, "The provider's answer could not be verified. Please try again."],
  "sso/wrong-slip": [401, "That code is mistyped, has been used, or has expired."],
  "sso/denied": [403, "The sign-in was cancelled, or the provider did not allow it."],
  "sso/not-fresh": [403, "The provider did not ask you to sign in again. Log out there, and try again."],
  "sso/no-proof": [
    403,
    "The provider does not say when you signed in, so it cannot show that it is you. Ask an admin for a reset link, which sets a password.",
  ],
  "sso/other-person": [403, "That is not the account that is linked to this one."],
  "sso/no-new-accounts": [
    403,
    "No account here is linked to that one. Log in with your password and link it under Edit profile, or ask the host for an account.",
  ],
  "sso/wrong-domain": [
    403,
    "That account is not at a domain that this site accepts. Use your school's or organisation's account, or ask the host for an invitation.",
  ],
  "sso/off": [404, "This site has no single sign-on."],
  "sso/taken": [409, "That account is already linked to another player here."],
  "sso/has-link": [409, "Your account is linked already. Unlink it first."],
  "sso/no-link": [409, "Your account is not linked to this site's provider."],
  "sso/only-way-in": [409, "Set a password first, or you could not log in again."],
  "sso/unreachable": [503, "The sign-in provider cannot be reached. Try again later, or use a password."],
});

/** The address would do, if the provider stood by it. */
export function unverifiedAddress(): Refusal {
  const { status, code } = refusal("sso/wrong-domain");
  const cause = msg(
    "The provider does not say that your e-mail address is verified (email_verified is false or missing).",
  );
  return new Refusal(status, code, [
    cause,
    msg("Ask the host to change that at the provider, or for an invitation."),
  ]);
}

/** For what only the host can mend. */
export function misconfigured(advice: Text): Refusal {
  return new Refusal(503, "sso/misconfigured", [msg("Single sign-on is not set up properly."), advice]);
}
