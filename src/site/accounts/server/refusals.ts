import { defineRefusals } from "#platform/public/http.ts";

export const { refusal } = defineRefusals({
  "auth/invalid-token": [400, "That token is not valid, or has expired."],
  "auth/wrong-login": [401, "The name or the password is wrong."],
  "auth/wrong-recovery-code": [401, "The name or the recovery code is wrong."],
  "auth/dead-reset-link": [
    401,
    "This link has been used, has expired, or is mistyped. Ask an admin for a new one.",
  ],
  "auth/dead-setup-link": [401, "This link is not valid. It works only until the site has an admin."],
  "auth/device-expired": [401, "This device is no longer logged in. Log in again."],
  "auth/wrong-password": [403, "That is not your current password."],
  "auth/confirm-password": [403, "Enter your password to do this."],
  "auth/sign-in-again": [
    403,
    "Confirm that it is you first, by signing in at your provider again. If it cannot confirm you, ask an admin for a reset link.",
  ],
  "auth/signup-closed": [403, "This site takes no new players. Ask its host for an account."],
  "auth/wrong-signup-code": [403, "Joining this site takes its sign-up code. Ask the host for it."],
  "auth/suspended": [403, "This account is suspended."],
  "accounts/own-reset-link": [
    403,
    "Nobody makes a reset link for themselves. Change your password under Edit profile.",
  ],
  "accounts/is-staff": [403, "Only an admin can change the profile of other staff."],
  "accounts/long-roster": [413, "A roster has at most 1,000 people. Split it into several files."],
  "accounts/roster-overtaken": [
    409,
    "Someone has just taken one of these names. Nothing was saved, so try again.",
  ],
  "auth/invite-needed": [403, "Joining this site takes an invitation. Ask the host for one."],
  "auth/invite-unknown": [
    403,
    "That invitation is mistyped, or has been withdrawn. Ask the host for a new one.",
  ],
  "auth/invite-spent": [403, "That invitation has been used up. Ask the host for a new one."],
  "auth/invite-expired": [403, "That invitation has expired. Ask the host for a new one."],
  "accounts/no-such-invite": [404, "There is no such invitation."],
  "accounts/no-such-device": [404, "That device is not logged in."],
  "accounts/is-guest": [409, "That is a guest, who must sign up first."],
  "accounts/is-demo": [409, "That is a demo player, whom nobody can log in as."],
  "auth/too-many-attempts": [429, "Too many wrong attempts."],
  "accounts/not-found": [404, "There is no such player."],
  "accounts/username-taken": [409, "That username is taken."],
  "accounts/email-taken": [409, "That e-mail address already has an account."],
  "accounts/code-replaced": [409, "That recovery code has been replaced since. Get a new one."],
  "accounts/last-admin": [409, "The site needs an admin. Make someone else an admin first."],
});
