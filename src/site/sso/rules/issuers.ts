// What the address of an issuer tells about the people whom it signs in.

const GOOGLE = "accounts.google.com";
/** Anyone in the world can get an account at these. */
const PUBLIC_HOSTS = [
  GOOGLE,
  "login.live.com",
  "appleid.apple.com",
  "account.apple.com",
  "www.facebook.com",
  "www.linkedin.com",
  "api.login.yahoo.com",
  "gitlab.com",
  "codeberg.org",
  "discord.com",
  "id.twitch.tv",
  "slack.com",
  "orcid.org",
];
const ENTRA_HOSTS = [
  "login.microsoftonline.com",
  "login.microsoftonline.us",
  "login.partner.microsoftonline.cn",
  "login.chinacloudapi.cn",
  "login.microsoft.com",
  "login.windows.net",
  "sts.windows.net",
];
/** One tenant is named by its id or its domain. `common`, `organizations` and `consumers` are neither. */
const ONE_TENANT = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$|^[a-z\d-]+(\.[a-z\d-]+)+$/;
/** These hold everyone's personal Microsoft accounts. */
const CONSUMER_TENANTS = [
  "9188040d-6c67-4c5b-b112-36a304b66dad",
  "f8cdef31-a31e-4b4a-93e4-5f571e91255a",
  "outlook.com",
  "hotmail.com",
  "live.com",
];

function partsOf(issuer: string): { host: string; tenant: string } {
  // Google's tokens may leave the scheme out.
  const [host = "", tenant = ""] = issuer
    .toLowerCase()
    .replace(/^https?:\/\//, "")
    .split(/\/+/);
  return { host: host.replace(/\.?(:\d+)?$/, ""), tenant };
}

export function isGoogle(issuer: string): boolean {
  return partsOf(issuer).host === GOOGLE;
}

/** Whether it is known to sign in strangers, as opposed to the people of one organisation. */
export function isPublicIssuer(issuer: string): boolean {
  const { host, tenant } = partsOf(issuer);
  if (ENTRA_HOSTS.includes(host)) return !ONE_TENANT.test(tenant) || CONSUMER_TENANTS.includes(tenant);
  return PUBLIC_HOSTS.includes(host);
}
