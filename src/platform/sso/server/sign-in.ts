import type { Accounts, Visitor } from "../../accounts/server/context.ts";
import { mergeGuest } from "../../accounts/server/deletion.ts";
import { redeemInvite } from "../../accounts/server/invites.ts";
import { addDevice, type Login } from "../../accounts/server/sessions.ts";
import { admit, enrol } from "../../accounts/server/sign-up.ts";
import type { Wishes } from "../contract.ts";
import { isInDomains } from "../rules/admission.ts";
import type { Profile } from "./claims.ts";
import { ownerOf, saveLink } from "./links.ts";
import { loadPolicy } from "./policy.ts";
import type { Person } from "./provider.ts";
import { refusal } from "./refusals.ts";

interface Arrival {
  visitor: Visitor;
  person: Person;
  wishes: Partial<Wishes>;
}

function loginOptions(
  { clock }: Accounts,
  { person, wishes }: Arrival,
): { remember: boolean; provenAt: number } {
  return { remember: wishes.remember ?? true, provenAt: clock.now() - person.proofAge };
}

async function logInLinked(accounts: Accounts, arrival: Arrival): Promise<Login | undefined> {
  const { store, clock } = accounts;
  const { visitor, person, wishes } = arrival;
  const userId = await ownerOf(store, person);
  if (userId === undefined) return undefined;
  const login = await store.transaction(userId, (tx) =>
    addDevice(tx, { userId, visitor, now: clock.now(), ...loginOptions(accounts, arrival) }),
  );
  if (wishes.keepGuestGames && visitor.guestId) await mergeGuest(accounts, visitor.guestId, userId);
  return login;
}

async function requireWelcome(
  accounts: Accounts,
  { visitor, wishes }: Arrival,
  { verifiedEmail = "" }: Profile,
): Promise<void> {
  const { newAccounts, domains } = await loadPolicy(accounts);
  if (newAccounts === "nobody") throw refusal("sso/no-new-accounts");
  if (wishes.invite !== undefined) return;
  if (newAccounts === "signup") await admit(accounts, visitor, wishes.signupCode);
  if (newAccounts === "domains" && !isInDomains(verifiedEmail, domains)) throw refusal("sso/wrong-domain");
}

/** The account gets no e-mail address: that would be a name to log in by, and the provider's word for it is not enough. */
async function join(accounts: Accounts, arrival: Arrival): Promise<Login> {
  const { visitor, person, wishes } = arrival;
  const profile = await person.profile();
  await requireWelcome(accounts, arrival, profile);
  const newcomer = {
    wanted: { name: profile.handle },
    membership: { name: profile.name, guest: false },
    ...loginOptions(accounts, arrival),
  };
  const guestId = wishes.keepGuestGames ? visitor.guestId : undefined;
  return enrol(accounts, { ...visitor, guestId }, newcomer, async (tx, { id }) => {
    if (await ownerOf(tx, person)) throw refusal("sso/taken");
    if (wishes.invite !== undefined) await redeemInvite(tx, wishes.invite, accounts.clock.now());
    await saveLink(tx, accounts, person, { userId: id, label: profile.label });
    return "user";
  });
}

/** Logs the person in to the account that is linked to them, or to a new one. */
export async function signIn(accounts: Accounts, arrival: Arrival): Promise<Login> {
  const known = await logInLinked(accounts, arrival);
  if (known) return known;
  return join(accounts, arrival).catch(async (error) => {
    // Another tab may have made the account in the meantime.
    const login = await logInLinked(accounts, arrival);
    if (!login) throw error;
    return login;
  });
}
