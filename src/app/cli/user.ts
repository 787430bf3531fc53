import { text } from "node:stream/consumers";
import { Command } from "commander";
import { z } from "zod";
import { isoDate } from "#platform/clock.ts";
import { ROLES } from "#platform/http/access.ts";
import { addressesOf } from "#platform/http/address.ts";
import { choice } from "#platform/http/contract.ts";
import { parseInput } from "#platform/http/validation.ts";
import { newPassword, username } from "#site/accounts/contract.ts";
import { BY_COMMAND } from "#site/accounts/server/confirmation.ts";
import { makeResetLink } from "#site/accounts/server/recovery.ts";
import { addUser } from "#site/accounts/server/sign-up.ts";
import { everyUser, requirePlayer } from "#site/accounts/server/users.ts";
import { updateUser } from "#site/admin/server/users.ts";
import { withSite } from "./site.ts";

const AS_ADMIN = { role: "admin" } as const;
const withRole = z.object({ role: choice(ROLES) });
const newUser = withRole.extend({ username, password: newPassword });

async function add(name: string, options: { role: string }): Promise<void> {
  if (process.stdin.isTTY) console.error("Type the password, then Enter and Ctrl-D.");
  const password = (await text(process.stdin)).replace(/[\r\n]+$/, "");
  const { role, ...form } = parseInput(newUser, { username: name, role: options.role, password });
  await withSite(
    async ({ accounts }) => {
      const recoveryCode = await addUser(accounts, form, role);
      console.log(`Added the ${role} ${form.username} to ${accounts.store.location}`);
      console.log(`Recovery code, shown only now: ${recoveryCode}`);
    },
    { ifMissing: "create" },
  );
}

function setRole(name: string, typed: string | undefined, options: { role?: string }): Promise<void> {
  const edit = parseInput(withRole, { role: typed ?? options.role });
  return withSite(async ({ services, accounts }) => {
    const user = await updateUser(
      accounts,
      BY_COMMAND,
      (await requirePlayer(services.store, name, AS_ADMIN)).id,
      edit,
    );
    console.log(`${user.username} now has the role ${user.role} in ${services.store.location}`);
  });
}

function resetLink(name: string): Promise<void> {
  return withSite(async ({ services }) => {
    const user = await requirePlayer(services.store, name, AS_ADMIN);
    const { local, others } = addressesOf(services.settings);
    const { url, expiresAt } = await makeResetLink(services, BY_COMMAND, user.id, others[0] ?? local);
    console.log(
      `This link sets a new password for ${user.username} in ${services.store.location}, once, until ${expiresAt}:`,
    );
    console.log(url);
    if (!others[0]) console.log("On another machine, replace its beginning with the site's address.");
  });
}

function list(): Promise<void> {
  return withSite(async ({ services: { store } }) => {
    console.log(`The accounts in ${store.location}, with role, day of joining and e-mail:`);
    for await (const user of everyUser(store)) {
      const role = user.guest ? "guest" : user.role;
      console.log(
        [user.username.padEnd(24), role.padEnd(9), isoDate(user.registeredAt).slice(0, 10), user.email ?? ""]
          .join("  ")
          .trimEnd(),
      );
    }
  });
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
  user
    .command("role")
    .description("give an account a role")
    .argument("<name>", "the username")
    .argument("[role]", ROLES.join(", "))
    .option("--role <role>", "the same as the argument")
    .action(setRole);
  user
    .command("reset-link")
    .description("print a link that sets a new password once")
    .argument("<name>", "the username")
    .action(resetLink);
  user.command("list").description("list the accounts").action(list);
  return user;
}
