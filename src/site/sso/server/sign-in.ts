import type { Transaction } from "#platform/public/store.ts";
import type { Accounts, Visitor } from "../../accounts/server/context.ts";
import { mergeGuest } from "../../accounts/server/deletion.ts";
import { redeemInvite } from "../../accounts/server/invites.ts";
import { addDevice, type Login } from "../../accounts/server/sessions.ts";
import { admit, enrol } from "../../accounts/server/sign-up.ts";
import { claimSlip, hasUnusedSlips, ownerOfSlip } from "../../accounts/server/slips.ts";
import type { Wishes } from "../contract.ts";
import { judgeDomain } from "../rules/admission.ts";
import { isPublicIssuer } from "../rules/issuers.ts";
import type { Profile } from "./claims.ts";
import { linkIdOf, noteAuthTime, ownerOf, saveLink } from "./links.ts";
import { hasPublicProvider, loadPolicy } from "./policy.ts";
import type { Person } from "./provider.ts";
import { refusal, unverifiedAddress } from "./refusals.ts";

export interface Arrival {
  visitor: Visitor;
  person: Person;
  wishes: Partial<Wishes>;
}

/** A sign-in of which the provider does not give the time may be any age. */
function loginOptions({ person, wishes }: Arrival): { remember: boolean; provenAt: number } {
  return { remember: wishes.remember ?? true, provenAt: person.provenAt ?? 0 };
}

/** `accountOf` runs in the login's transaction, and gives the id of an account that exists. */
async function logInTo(
  accounts: Accounts,
  arrival: Arrival,
  accountOf: (tx: Transaction) => Promise<string>,
): Promise<Login> {
  const { visitor, person, wishes } = arrival;
  const login = await accounts.store.transaction(linkIdOf(person), async (tx) => {
    const userId = await accountOf(tx);
    return addDevice(tx, { userId, visitor, now: accounts.clock.now(), ...loginOptions(arrival) });
  });
  if (wishes.keepGuestGames && visitor.guestId) await mergeGuest(accounts, visitor.guestId, login.user.id);
  return login;
}

async function logInLinked(accounts: Accounts, arrival: Arrival): Promise<Login | undefined> {
  const userId = await ownerOf(accounts.store, arrival.person);
  if (userId === undefined) return undefined;
  return logInTo(accounts, arrival, async (tx) => {
    await noteAuthTime(tx, arrival.person);
    return userId;
  });
}

/** The admin made this account for whoever holds the slip, so the site's rules for new accounts do not come into it. */
export async function joinWithSlip(accounts: Accounts, arrival: Arrival, code: string): Promise<Login> {
  const { person } = arrival;
  const { label } = await person.profile();
  return logInTo(accounts, arrival, async (tx) => {
    const now = accounts.clock.now();
    if (await ownerOf(tx, person)) throw refusal("sso/taken");
    if (!(await ownerOfSlip(tx, code, now)))
      throw refusal("sso/wrong-slip", { fields: { slip: refusal("sso/wrong-slip").text } });
    const { id } = await claimSlip(tx, code, now);
    await saveLink(tx, accounts, person, { userId: id, label });
    return id;
  });
}

function requireDomain({ log }: Accounts, { issuer }: Person, profile: Profile, domains: string[]): void {
  const verdict = judgeDomain(issuer, profile, domains);
  if (verdict === "unlisted") throw refusal("sso/wrong-domain");
  if (verdict === "listed") return;
  log.warn(
    { issuer, domain: profile.emailDomain },
    "A single sign-on was refused, since email_verified is false or missing. Authentik sends false unless its email scope mapping is changed",
  );
  throw unverifiedAddress();
}

/** Refuses someone who gets no account. Of the others, it gives whether an admin or their organisation vouches for them. */
async function requireWelcome(accounts: Accounts, arrival: Arrival, profile: Profile): Promise<boolean> {
  const { visitor, person, wishes } = arrival;
  const { newAccounts, domains } = await loadPolicy(accounts);
  if (newAccounts === "nobody") throw refusal("sso/no-new-accounts");
  if (wishes.invite !== undefined) return true;
  if (newAccounts === "domains") {
    requireDomain(accounts, person, profile, domains);
    return true;
  }
  // The token's issuer counts too, since a tenant's name may turn out to stand for the consumers'.
  const isOwnProvider = !hasPublicProvider(accounts.settings) && !isPublicIssuer(person.issuer);
  if (newAccounts === "signup") await admit(accounts, visitor, wishes.signupCode);
  else if (!isOwnProvider) throw refusal("sso/no-new-accounts");
  return isOwnProvider;
}

/** The account gets no e-mail address: that would be a name to log in by, and the provider's word for it is not enough. */
export async function join(accounts: Accounts, arrival: Arrival): Promise<Login> {
  const { visitor, person, wishes } = arrival;
  const profile = await person.profile();
  const isVouchedFor = (await requireWelcome(accounts, arrival, profile)) || undefined;
  const newcomer = {
    wanted: { name: profile.handle },
    membership: { name: profile.name, guest: false, isVouchedFor },
    ...loginOptions(arrival),
  };
  const guestId = wishes.keepGuestGames ? visitor.guestId : undefined;
  return enrol(accounts, { ...visitor, guestId }, newcomer, async (tx, { id }) => {
    if (await ownerOf(tx, person)) throw refusal("sso/taken");
    if (wishes.invite !== undefined) await redeemInvite(tx, wishes.invite, accounts.clock.now());
    await saveLink(tx, accounts, person, { userId: id, label: profile.label });
    return "user";
  });
}

/**
 * Logs the person in to the account that is linked to them, or to a new one. While slips are unused, a roster may have
 * made their account already: it then gives nothing, and they must be asked.
 */
export async function signIn(accounts: Accounts, arrival: Arrival): Promise<Login | undefined> {
  const known = await logInLinked(accounts, arrival);
  if (known) return known;
  if (await hasUnusedSlips(accounts.store, accounts.clock.now())) return undefined;
  return join(accounts, arrival).catch(async (error) => {
    // Another tab may have made the account in the meantime.
    const login = await logInLinked(accounts, arrival);
    if (!login) throw error;
    return login;
  });
}
