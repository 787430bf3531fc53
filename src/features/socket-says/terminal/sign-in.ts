import { confirm, input, password, select } from "@inquirer/prompts";
import { t } from "#platform/public/shared.ts";
import { PASSWORD_LENGTH } from "#site/public/shared.ts";
import { banner } from "./banner.ts";
import type { Connection } from "./connection.ts";
import { layout } from "./game-view.ts";
import { rememberDevice } from "./memory.ts";
import { accent, centred, page, paint, pause, plain } from "./screen.ts";

const { minCharacters } = PASSWORD_LENGTH;

function newPassword(): { message: string; validate(typed: string): true | string } {
  return {
    message: t("Password ({minCharacters} characters or more):", { minCharacters }),
    validate: (typed) => [...typed].length >= minCharacters || t("That is too short."),
  };
}

/** One attempt. Gives what to tell the player, or undefined if they would rather quit. */
export async function signIn(link: Connection, notice: string): Promise<string | undefined> {
  page(banner(t("Connected to {origin}", { origin: link.origin }), notice));
  const event = await select({
    message: t("Who is playing?"),
    choices: [
      { name: t("Log in"), value: "login", description: t("With your account of the site") },
      { name: t("Create an account"), value: "signup", description: t("It works on the site too") },
      { name: link.lobby.label, value: "lobby", description: link.lobby.description },
      { name: t("Quit"), value: "quit" },
    ],
  });
  if (event === "quit") return undefined;
  return event === "lobby" ? link.lobby.join() : signInBy(link, event);
}

export async function signInBy(link: Connection, event: "login" | "signup"): Promise<string> {
  const username = await input({ message: t("Username:"), required: true });
  const secret = await password({
    mask: true,
    ...(event === "signup" ? newPassword() : { message: t("Password:") }),
  });
  if (event === "signup" && secret !== (await password({ message: t("Password again:"), mask: true })))
    return t("The two passwords differ.");
  const remember = await confirm({ message: t("Remember me on this computer?"), default: false });

  link.isAwaitingState = true;
  const form = { username, password: secret, remember, keepGuestGames: true };
  let reply = await link.request(event, form);
  if (!reply.ok && reply.code === "auth/wrong-signup-code") {
    const signupCode = await input({ message: t("This site's sign-up code:"), required: true });
    reply = await link.request(event, { ...form, signupCode });
  }
  if (!reply.ok) {
    link.isAwaitingState = false;
    return reply.error;
  }
  [link.token, link.deviceToken] = [reply.token, reply.deviceToken];
  const isKept = rememberDevice(link.origin, reply.deviceToken);
  if ("recoveryCode" in reply) {
    const lines = [
      t("Your recovery code is shown only now. Write it down:"),
      "",
      accent(plain(reply.recoveryCode)),
      "",
      t("If you forget your password, it sets a new one at {address}", { address: `${link.origin}/recover` }),
    ];
    await pause(() =>
      layout(
        t("Welcome"),
        "",
        lines.map((line) => centred(line)),
        [centred(paint.dim(t("Press Enter when you have kept it.")))],
      ),
    );
  }
  return isKept || !remember ? "" : t("Your config folder cannot be written, so you will not be remembered.");
}

export async function logOut(link: Connection): Promise<string> {
  const reply = await link.request("logout");
  if (!reply.ok) return reply.error;
  [link.deviceToken, link.token, link.menu] = [undefined, undefined, undefined];
  rememberDevice(link.origin, undefined);
  return t("You are logged out.");
}
