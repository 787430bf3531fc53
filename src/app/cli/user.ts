import { text } from "node:stream/consumers";
import { Command } from "commander";
import { z } from "zod";
import { newPassword, username } from "#platform/accounts/contract.ts";
import { addUser } from "#platform/accounts/server/sign-up.ts";
import { ROLES } from "#platform/http/access.ts";
import { choice } from "#platform/http/contract.ts";
import { parseInput } from "#platform/http/validation.ts";
import { loadSettings } from "#platform/settings.ts";
import { assemble } from "../assembly.ts";

const newUser = z.object({ username, role: choice(ROLES), password: newPassword });

async function add(name: string, options: { role: string }): Promise<void> {
  if (process.stdin.isTTY) console.error("Type the password, then Enter and Ctrl-D.");
  const password = (await text(process.stdin)).replace(/[\r\n]+$/, "");
  const { role, ...form } = parseInput(newUser, { username: name, role: options.role, password });
  const { accounts, close } = await assemble(loadSettings());
  try {
    const recoveryCode = await addUser(accounts, form, role);
    console.log(`Added the ${role} ${form.username} to ${accounts.store.location}`);
    console.log(`Recovery code, shown only now: ${recoveryCode}`);
  } finally {
    await close();
  }
}

export function userCommand(): Command {
  const user = new Command("user").description("manage accounts, also while the server runs");
  user
    .command("add")
    .description("add an account")
    .argument("<name>", "the username")
    .option("--role <role>", ROLES.join(", "), "user")
    .requiredOption("--password-stdin", "read the password from standard input")
    .action(add);
  return user;
}
