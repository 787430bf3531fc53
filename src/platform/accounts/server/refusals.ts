import { defineRefusals } from "../../http/refusal.ts";

export const { refusal } = defineRefusals({
  "auth/invalid-token": [400, "That token is not valid, or has expired."],
  "auth/wrong-login": [401, "The name or the password is wrong."],
  "auth/wrong-recovery-code": [401, "The name or the recovery code is wrong."],
  "auth/device-expired": [401, "This device is no longer logged in. Log in again."],
  "auth/wrong-password": [403, "That is not your current password."],
  "auth/too-many-attempts": [429, "Too many wrong attempts. Wait a little and try again."],
  "accounts/not-found": [404, "There is no such player."],
  "accounts/username-taken": [409, "That username is taken."],
  "accounts/email-taken": [409, "That e-mail address already has an account."],
  "accounts/last-admin": [409, "The site needs an admin. Make someone else an admin first."],
});
