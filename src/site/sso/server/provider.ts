// All talk with the OpenID Connect provider. Nothing here runs, and the library is not loaded, until someone signs in.

import type { ClientAuth, Configuration } from "openid-client";
import { z } from "zod";
import { msg } from "#kernel/messages.ts";
import { must } from "#kernel/must.ts";
import type { Refusal } from "#platform/public/http.ts";
import type { Services, Settings } from "#platform/public/server.ts";
import { SECOND } from "#platform/public/shared.ts";
import { type Profile, profileOf } from "./claims.ts";
import { misconfigured, refusal } from "./refusals.ts";

const TIMEOUT_SECONDS = 8;
const SCOPES = ["profile", "email"];
/** Asking for any `max_age` makes a provider say when the person last signed in there. */
const MAX_AGE_SECONDS = { fresh: 300, usual: 365 * 24 * 3600 };

/** What ties the provider's answer to the request. */
export interface Checks {
  state: string;
  nonce: string;
  verifier: string;
  redirectUri: string;
}

export interface Identity {
  issuer: string;
  subject: string;
}

export interface Person extends Identity {
  /** When they proved who they are at the provider, by this site's clock. Absent if the provider does not say. */
  provenAt?: number;
  /** It may take another request. */
  profile(): Promise<Profile>;
}

export interface Provider {
  /** Throws the refusal that a sign-in would meet now. */
  check(): Promise<void>;
  /** With `isFresh`, it asks the person to sign in even if the provider remembers them. */
  authorizationUrl(checks: Checks, isFresh: boolean): Promise<string>;
  identify(checks: Checks, answer: URLSearchParams): Promise<Person>;
}

/** OIDC_ISSUER, the same however it was typed, or nothing where it is not set. */
export function providerOf({ OIDC_ISSUER }: Settings): string | undefined {
  return OIDC_ISSUER && bare(OIDC_ISSUER);
}

function bare(issuer: string): string {
  return new URL(issuer).href.replace(/\/*(\.well-known\/openid-configuration\/?)?$/, "");
}

const otherIssuer = z.object({
  cause: z.object({ attribute: z.literal("issuer"), body: z.object({ issuer: z.url() }) }),
});

/** The parts of the library's errors that say what happened. Their other parts may hold tokens. */
const failure = z
  .object({
    name: z.string(),
    message: z.string(),
    code: z.string().optional(),
    error: z.string().optional(),
    error_description: z.string().optional(),
    status: z.number().optional(),
    cause: z
      .object({ message: z.string().optional(), status: z.number().optional() })
      .optional()
      .catch(undefined),
  })
  .catch({ name: "Error", message: "Unknown" });
type Failure = z.output<typeof failure>;

function isOutage({ name, code, error, status, cause }: Failure): boolean {
  const isNetwork = (name === "TypeError" && code === undefined) || code === "OAUTH_TIMEOUT";
  return isNetwork || error === "temporarily_unavailable" || (status ?? cause?.status ?? 0) >= 500;
}

function discoveryRefusal(error: unknown): Refusal {
  const named = otherIssuer.safeParse(error).data?.cause.body.issuer;
  if (named)
    return misconfigured(
      msg("The provider calls itself {issuer}, so OIDC_ISSUER must be that.", { issuer: named }),
    );
  if (isOutage(failure.parse(error))) return refusal("sso/unreachable");
  return misconfigured(msg("OIDC_ISSUER is not the address of an OpenID Connect provider."));
}

function answerRefusal(error: unknown): Refusal {
  const what = failure.parse(error);
  if (isOutage(what)) return refusal("sso/unreachable");
  if (what.name === "AuthorizationResponseError") return refusal("sso/denied");
  if (what.status === 401 || what.error === "invalid_client" || what.error === "unauthorized_client")
    return misconfigured(msg("The provider does not accept OIDC_CLIENT_ID with OIDC_CLIENT_SECRET."));
  return refusal("sso/failed");
}

async function discover(settings: Settings, issuer: string): Promise<Configuration> {
  const client = await import("openid-client");
  const authenticate: ClientAuth = (server, ...request) => {
    const isPost = server.token_endpoint_auth_methods_supported?.includes("client_secret_post");
    const method = isPost ? client.ClientSecretPost : client.ClientSecretBasic;
    return method(settings.OIDC_CLIENT_SECRET)(server, ...request);
  };
  // The settings allow http on loopback only.
  const execute = issuer.startsWith("http:") ? [client.allowInsecureRequests] : [];
  const ask = (address: string): Promise<Configuration> =>
    client.discovery(new URL(address), must(settings.OIDC_CLIENT_ID), {}, authenticate, {
      timeout: TIMEOUT_SECONDS,
      execute,
    });
  const config = await ask(issuer).catch((error) => {
    const named = otherIssuer.safeParse(error).data?.cause.body.issuer;
    if (named && bare(named) === issuer) return ask(named);
    throw error;
  });
  // A token that is signed with the client's secret has no public key to be checked against.
  if (config.serverMetadata().id_token_signing_alg_values_supported?.some((alg) => !alg.startsWith("HS")))
    client.enableNonRepudiationChecks(config);
  return config;
}

export function createProvider({ settings, log, clock }: Services): Provider {
  let latest: Configuration | undefined;
  let underWay: Promise<Configuration> | undefined;

  function refusing(explain: (error: unknown) => Refusal): (error: unknown) => never {
    return (error) => {
      const refused = explain(error);
      log.warn({ reason: refused.message, detail: failure.parse(error) }, "A single sign-on failed");
      throw refused;
    };
  }

  /** Asked anew for each sign-in, so that nobody is sent to a provider that is down. Those who come together share it. */
  async function reach(): Promise<Configuration> {
    const issuer = providerOf(settings);
    if (!issuer) throw refusal("sso/off");
    underWay ??= discover(settings, issuer)
      .catch(refusing(discoveryRefusal))
      .finally(() => {
        underWay = undefined;
      });
    latest = await underWay;
    return latest;
  }

  return {
    check: async () => void (await reach()),

    async authorizationUrl({ state, nonce, verifier, redirectUri }, isFresh) {
      const config = await reach();
      const client = await import("openid-client");
      const { scopes_supported = SCOPES } = config.serverMetadata();
      return client.buildAuthorizationUrl(config, {
        redirect_uri: redirectUri,
        scope: ["openid", ...SCOPES.filter((scope) => scopes_supported.includes(scope))].join(" "),
        state,
        nonce,
        code_challenge: await client.calculatePKCECodeChallenge(verifier),
        code_challenge_method: "S256",
        max_age: String(MAX_AGE_SECONDS[isFresh ? "fresh" : "usual"]),
        ...(isFresh && { prompt: "login" }),
      }).href;
    },

    async identify({ state, nonce, verifier, redirectUri }, answer) {
      const config = latest ?? (await reach());
      const client = await import("openid-client");
      const tokens = await client
        .authorizationCodeGrant(config, new URL(`${redirectUri}?${answer}`), {
          expectedState: state,
          expectedNonce: nonce,
          pkceCodeVerifier: verifier,
        })
        .catch(refusing(answerRefusal));
      const claims = must(tokens.claims());
      const { iss: issuer, sub: subject, iat, auth_time } = claims;
      if (!subject) throw refusal("sso/failed");
      return {
        issuer,
        subject,
        provenAt: auth_time === undefined ? undefined : clock.now() - Math.max(0, iat - auth_time) * SECOND,
        async profile() {
          const more = await client.fetchUserInfo(config, tokens.access_token, subject).catch(() => ({}));
          // An address and the word that it is verified must come from one source.
          const isOtherEmail = "email" in more && more.email !== claims.email;
          return profileOf({ ...claims, ...(isOtherEmail && { email_verified: false }), ...more });
        },
      };
    },
  };
}
