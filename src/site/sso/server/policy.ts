import { msg } from "#kernel/messages.ts";
import { badInput, type Caller } from "#platform/public/http.ts";
import { commitChange, defineFacts, type Services, type Settings } from "#platform/public/server.ts";
import type { Matter } from "../../admin/server/attention.ts";
import { audit } from "../../audit/log.ts";
import type { Policy } from "../rules/admission.ts";
import { isPublicIssuer } from "../rules/issuers.ts";
import { policies } from "./collections.ts";
import { providerOf } from "./provider.ts";

const act = defineFacts({
  "sso/policy-set:signup": "Let single sign-on make accounts for whoever may sign up",
  "sso/policy-set:anyone": "Let single sign-on make accounts for anyone",
  "sso/policy-set:domains": "Let single sign-on make accounts for addresses at {domains}",
  "sso/policy-set:nobody": "Let single sign-on make accounts for nobody",
});

export function hasPublicProvider(settings: Settings): boolean {
  return isPublicIssuer(providerOf(settings) ?? "");
}

/**
 * A choice holds for the provider that it was made for: "anyone" at a school's must not become anyone at Google. Where
 * "anyone" is stored for a public provider, nobody is admitted until the admin has chosen again.
 */
export async function loadPolicy({ store, settings }: Services): Promise<Policy & { mustChoose: boolean }> {
  const saved = await store.get(policies, "policy");
  if (!saved || (saved.newAccounts === "anyone" && saved.provider !== (providerOf(settings) ?? "")))
    return { newAccounts: "signup", domains: [], mustChoose: false };
  const mustChoose = saved.newAccounts === "anyone" && hasPublicProvider(settings);
  return { newAccounts: mustChoose ? "nobody" : saved.newAccounts, domains: saved.domains, mustChoose };
}

export async function policyNotices(services: Services): Promise<Matter[]> {
  if (!(await loadPolicy(services)).mustChoose) return [];
  return [
    {
      code: "sso/choose-admission",
      title: msg("Single sign-on admits no newcomers"),
      text: msg(
        "It was set to admit anyone whom the provider knows, and this provider signs in people from all over the world. Choose who gets an account under Sign-on. Members can still log in.",
      ),
    },
  ];
}

export function savePolicy(
  { store, settings, clock }: Services,
  admin: Caller,
  policy: Policy,
): Promise<Policy> {
  if (policy.newAccounts === "anyone" && hasPublicProvider(settings))
    throw badInput({
      newAccounts: msg(
        "This provider is not one organisation's own, so anyone would mean the whole world. Admit your domains or, at Microsoft, put your directory's ID in OIDC_ISSUER.",
      ),
    });
  return commitChange(store, "sso-policy", async (tx) => {
    await tx.put(policies, { id: "policy", provider: providerOf(settings) ?? "", ...policy });
    await audit(
      tx,
      admin,
      clock.now(),
      act(`sso/policy-set:${policy.newAccounts}`, { domains: policy.domains.join(", ") }),
    );
    return policy;
  });
}
