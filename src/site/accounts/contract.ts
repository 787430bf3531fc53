import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import {
  date,
  id,
  isBlank,
  language,
  line,
  listOf,
  listQuery,
  optional,
  schemaError,
} from "#platform/public/contract.ts";
import { ROLES } from "#platform/public/http.ts";
import { isUsername, mixesAlphabets, PASSWORD_LENGTH, USERNAME_LENGTH } from "./rules/names.ts";

const { minCharacters, maxBytes } = PASSWORD_LENGTH;

/** For an edit, which may repeat a name that `username` would not give out. */
export const heldUsername = line()
  .normalize("NFC")
  .refine(
    isUsername,
    schemaError(
      msg(
        "A username has {min} to {max} letters, digits, _ or -, and may have dots between them.",
        USERNAME_LENGTH,
      ),
    ),
  );

export const username = heldUsername.refine(
  (text) => !mixesAlphabets(text),
  msg("A username cannot mix alphabets, such as Latin and Cyrillic, since it could pass for another."),
);

export const newName = z.object({ username });

export const email = line()
  .max(254, { abort: true })
  .regex(z.regexes.unicodeEmail, msg("That does not look like an e-mail address."));

export const fullName = line().max(80);

/** Keyboards differ in how they send an accented letter, so a password is compared in one Unicode form. */
const typedPassword = z.string().normalize("NFC").min(1, msg("Enter your password."));

/** bcrypt reads 72 bytes. A longer password is refused, because cutting it would weaken it unseen. */
export const newPassword = z
  .string()
  .normalize("NFC")
  .refine(
    (text) => [...text].length >= minCharacters,
    schemaError(msg("A password has at least {limit} characters.", { limit: minCharacters })),
  )
  .refine((text) => !text.includes("\0"), msg("A password cannot have a NUL character."))
  .refine(
    (text) => Buffer.byteLength(text) <= maxBytes,
    schemaError(
      msg("A password has at most {limit} bytes; an accented or non-Latin letter counts as two or more.", {
        limit: maxBytes,
      }),
    ),
  );

/** Spaces count in a password, so only an empty field means "not given". */
function optionalPassword(schema: z.ZodString) {
  return z.preprocess((input) => (input === null || input === "" ? undefined : input), schema.optional());
}

const loginName = line().min(1, msg("Enter your username or e-mail address.")).max(254);

const loginOptions = {
  remember: z.boolean().default(true).describe("false gives no device token, for a shared computer"),
};
const joinOptions = {
  ...loginOptions,
  signupCode: optional(line().max(200)).describe("Where the site asks for one"),
};
const signUpOptions = {
  ...joinOptions,
  invite: optional(line().max(200)).describe("An invitation's code, which works however sign-up is set"),
};
const guestOptions = {
  keepGuestGames: z.boolean().default(false).describe("Moves the calling guest's games to the account"),
};

function namesSomeone(body: { username?: string; email?: string }): boolean {
  return body.username !== undefined || body.email !== undefined;
}
const NO_ONE = { path: ["username"], message: msg("Enter a username or an e-mail address.") };

export const signUpBody = z
  .object({
    username: optional(username),
    email: optional(email),
    password: newPassword,
    name: optional(fullName),
    ...signUpOptions,
  })
  .refine(namesSomeone, NO_ONE);

export const logInBody = z
  .object({
    username: optional(loginName),
    email: optional(loginName),
    password: typedPassword,
    ...loginOptions,
    ...guestOptions,
  })
  .refine(namesSomeone, NO_ONE);

export const guestBody = z.object(joinOptions);
export const linkBody = z.object({ token: line().max(100) });
export const linkReply = z.object({
  username: z.string().optional(),
  isUnclaimed: z.literal(true).optional().describe("The account has had no password yet"),
});
export const firstAdminBody = linkBody.extend({ username, password: newPassword, ...loginOptions });
export const verifyBody = z.object({ token: optional(line()) });
export const deviceBody = z.object({ deviceToken: optional(line()) });

export const recoverBody = z.object({
  username: optional(loginName),
  recoveryCode: optional(line().max(100)),
  resetToken: optional(line().max(100)).describe(
    "From a reset link or a slip, in place of username and recoveryCode",
  ),
  newPassword,
  ...loginOptions,
  ...guestOptions,
});
export type Recovery = z.output<typeof recoverBody>;

export const editBody = z.object({
  username: heldUsername.optional(),
  name: fullName.optional(),
  imageId: id.nullish().describe("An upload from POST /api/images; null brings the generated picture back"),
  email: z
    .preprocess((input) => (isBlank(input) ? null : input), email.nullish())
    .describe("null or blank removes it"),
  language: language.nullish().describe("The pages' language. With null, it follows the browser again"),
  newPassword: optionalPassword(newPassword).describe("Also replaces the recovery code"),
  password: optionalPassword(typedPassword).describe("Needed to change email or newPassword"),
});
export type Edit = z.output<typeof editBody>;

export const passwordBody = z.object({
  password: optionalPassword(typedPassword).describe("The caller's own"),
});

export const codeSavedBody = z.object({
  recoveryCode: optional(line().max(100)).describe("If given, it must still be the account's code"),
});

export const v1NameBody = z.object({
  first_name: line().max(39).nullish(),
  last_name: line().max(40).nullish(),
});
export const v1UserBody = v1NameBody.extend({
  username,
  primary_email: email,
  password: newPassword,
  ...signUpOptions,
});
export const v1SessionBody = z.object({
  username: loginName,
  password: typedPassword,
  ...loginOptions,
  ...guestOptions,
});
export const v1Login = z.object({ username: z.string(), primary_email: z.string().nullable() });

export const publicUser = z
  .object({
    id: z.string(),
    username: z.string(),
    nickname: z.string().optional().describe("A guest's name from a party. Show it in place of the username"),
    name: z.string().describe("Empty for visitors and guests, unless it is their own"),
    image: z.string().describe("The address of the user's picture"),
    role: z.enum(ROLES),
    guest: z.boolean(),
    dateRegistered: date,
    lastLoginDate: date.optional().describe("Only for staff, and for the user"),
  })
  .meta({ id: "PublicUser" });
export type PublicUser = z.output<typeof publicUser>;

export const ownUser = publicUser
  .extend({
    lastLoginDate: date,
    email: z.string().nullable(),
    language: z.string().optional().describe("The one that they chose for the pages"),
    recoveryCodeUnsaved: z
      .literal(true)
      .optional()
      .describe("Until the member says that their latest code is saved"),
    passwordless: z.literal(true).optional().describe("A member who has only single sign-on"),
  })
  .meta({ id: "User" });
export type OwnUser = z.output<typeof ownUser>;

export const editReply = ownUser.extend({
  recoveryCode: z.string().optional().describe("The new one, after a change of password"),
});
export type Edited = z.output<typeof editReply>;

/** What the server sends to a user's sockets. */
export interface AccountNews {
  "account:changed": OwnUser;
}

export const loginReply = z
  .object({
    user: ownUser,
    token: z.string().describe("The session, good for 12 hours"),
    deviceToken: z.string().optional().describe("Gets a new session, until 90 days after its last use"),
  })
  .meta({ id: "Login" });

export const signUpReply = loginReply.extend({ recoveryCode: z.string() }).meta({ id: "SignUp" });

export const devicesQuery = listQuery(["date"], "desc");
export const deviceList = listOf(
  z.object({ id: z.string(), userAgent: z.string(), lastUsed: date, current: z.boolean() }),
);
export type DeviceList = z.output<typeof deviceList>;
export const endDevicesBody = z.object({ keepCurrent: z.boolean().default(false) });
