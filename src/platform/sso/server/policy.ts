import { audit } from "../../audit/log.ts";
import type { Caller } from "../../http/access.ts";
import { commitChange } from "../../http/idempotency.ts";
import type { Services } from "../../services.ts";
import type { Policy } from "../rules/admission.ts";
import { policies } from "./collections.ts";
import { providerOf } from "./provider.ts";

/** A choice holds for the provider that it was made for: "anyone" at a school's must not become anyone at Google. */
export async function loadPolicy({ store, settings }: Services): Promise<Policy> {
  const saved = await store.get(policies, "policy");
  if (saved && (saved.newAccounts !== "anyone" || saved.provider === (providerOf(settings) ?? "")))
    return { newAccounts: saved.newAccounts, domains: saved.domains };
  return { newAccounts: "signup", domains: [] };
}

export function savePolicy(
  { store, settings, clock }: Services,
  admin: Caller,
  policy: Policy,
): Promise<Policy> {
  const who = {
    signup: "whoever may sign up",
    anyone: "anyone",
    domains: `addresses at ${policy.domains.join(", ")}`,
    nobody: "nobody",
  }[policy.newAccounts];
  return commitChange(store, "sso-policy", async (tx) => {
    await tx.put(policies, { id: "policy", provider: providerOf(settings) ?? "", ...policy });
    await audit(tx, admin, clock.now(), {
      action: "sso/policy-set",
      summary: `Let single sign-on make accounts for ${who}`,
    });
    return policy;
  });
}
