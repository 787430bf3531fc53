import { defineRefusals } from "../../http/refusal.ts";

export const { refusal } = defineRefusals({
  "auth/invalid-token": [400, "That token is not valid, or has expired."],
  "auth/wrong-login": [401, "The name or the password is wrong."],
  "auth/wrong-recovery-code": [401, "The name or the recovery code is wrong."],
  "auth/dead-reset-link": [401, "This link has been used, or has expired. Ask an admin for a new one."],
  "auth/dead-setup-link": [401, "This link is not valid. It works only until the site has an admin."],
  "auth/device-expired": [401, "This device is no longer logged in. Log in again."],
  "auth/wrong-password": [403, "That is not your current password."],
  "auth/signup-closed": [403, "This site takes no new players. Ask its host for an account."],
  "auth/wrong-signup-code": [403, "Joining this site takes its sign-up code. Ask the host for it."],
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
