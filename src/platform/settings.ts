import { isIP } from "node:net";
import { join } from "node:path";
import { Cron } from "croner";
import { z } from "zod";
import { isTimeZone } from "./calendar.ts";
import { CommandError } from "./command-line.ts";
import { readSettingsFile } from "./settings-file.ts";

const LOG_LEVELS = ["silent", "fatal", "error", "warn", "info", "debug", "trace"] as const;
const PROXY_RANGES = ["loopback", "linklocal", "uniquelocal"];

/** Croner would also take a single date, and a day that never comes. */
function isSchedule(pattern: string): boolean {
  try {
    return !pattern.includes(":") && new Cron(pattern).nextRun() !== null;
  } catch {
    return false;
  }
}

function isProxyAddress(entry: string): boolean {
  return (
    PROXY_RANGES.includes(entry) || isIP(entry) !== 0 || z.cidrv4().or(z.cidrv6()).safeParse(entry).success
  );
}

/** Whether a secret that is sent there stays off the network, or is encrypted. */
function isSafeToCall(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === "https:" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Each description completes the sentence "NAME must be ...". */
const schema = z.object({
  PORT: z.coerce.number().int().min(0).max(65535).default(8080).describe("a whole number from 0 to 65535"),
  HOST: z
    .union([z.hostname(), z.ipv6()])
    .default("localhost")
    .describe("a host name or an address, such as 0.0.0.0"),
  DATA_DIR: z.string().default("./data").describe("a folder"),
  DB_URL: z
    .string()
    .regex(/^mongodb(\+srv)?:\/\//)
    .optional()
    .describe("a mongodb:// or mongodb+srv:// URL"),
  REDIS_URL: z
    .string()
    .refine((url) => /^rediss?:\/\//.test(url) && URL.canParse(url))
    .optional()
    .describe("a redis:// or rediss:// URL"),
  BACKUP_DIR: z.string().optional().describe("a folder, or off"),
  BACKUP_CRON: z
    .string()
    .refine(isSchedule)
    .default("0 3 * * *")
    .describe('a cron pattern, such as "0 3 * * *" for 03:00 every night'),
  BACKUP_KEEP: z.coerce.number().int().min(1).default(7).describe("a whole number from 1 up"),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, abort: true })
    .transform((text) => new URL(text))
    .refine((url) => url.href === `${url.origin}/`)
    .transform((url) => url.origin)
    .optional()
    .describe("the root of a host, such as https://arcade.example.org, with no path"),
  IN_CONTAINER: z.stringbool().default(false).describe("true or false"),
  TRUST_PROXY: z
    .union([
      z.stringbool({ truthy: ["true", "yes", "on"], falsy: ["false", "no", "off"] }).transform(Number),
      z.coerce.number().int().min(0).max(10),
      z
        .string()
        .transform((list) => list.toLowerCase().split(/[\s,]+/))
        .refine((entries) => entries.every(isProxyAddress)),
    ])
    .default(0)
    .describe("true, the number of proxies in front of the server, or a list of their addresses"),
  VPIC_URL: z
    .union([z.string().toLowerCase().pipe(z.literal("off")), z.url({ protocol: /^https?$/ })])
    .default("https://vpic.nhtsa.dot.gov/api")
    .describe("an http or https address, or off"),
  TIME_ZONE: z.string().refine(isTimeZone).optional().describe("a time zone such as Europe/Berlin"),
  SIGNUP: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["open", "code", "closed"]))
    .optional()
    .describe("open, code or closed"),
  SIGNUP_CODE: z.string().max(100).optional().describe("at most 100 characters"),
  OIDC_ISSUER: z
    .url({ protocol: /^https?$/, abort: true })
    .refine(isSafeToCall)
    .optional()
    .describe("an https address such as https://accounts.google.com, or an http one on localhost"),
  OIDC_CLIENT_ID: z.string().optional().describe("the client id that the provider gave"),
  OIDC_CLIENT_SECRET: z.string().optional().describe("the client secret that the provider gave"),
  OIDC_NAME: z.string().max(40).default("single sign-on").describe("at most 40 characters"),
  FEATURES: z
    .string()
    .default("all")
    .transform((list) =>
      list
        .toLowerCase()
        .split(/[\s,;]+/)
        .filter(Boolean),
    )
    .describe("a list of features"),
  PLUGINS: z
    .string()
    .default("")
    .transform((list) => list.split(",").flatMap((name) => name.trim() || []))
    .describe("a list of folders and installed packages"),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]+$/)
    .optional()
    .describe("letters, digits and signs, without spaces"),
  RATE_LIMIT_SCALE: z.coerce.number().positive().default(1).describe("a number above 0, such as 2 or 0.5"),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS))
    .default("info")
    .describe(`one of ${LOG_LEVELS.join(", ")}`),
});

export const SETTING_NAMES = Object.keys(schema.shape);

type Given = z.output<typeof schema>;
/** BACKUP_DIR is absent when backups are off. For the time zone, ask `site.timeZone`. */
export type Settings = Given & Required<Pick<Given, "SIGNUP">>;
type Variables = Record<string, string | undefined>;

export function usualBackupFolder({ DATA_DIR }: Pick<Given, "DATA_DIR">): string {
  return join(DATA_DIR, "backups");
}

/** A setting that is blank counts as not set. A message never repeats a value, which may be a secret. */
export function parseSettings(variables: Variables): Settings {
  const given: Variables = {};
  for (const [name, { description }] of Object.entries(schema.shape)) {
    given[name] = variables[name]?.trim() || undefined;
    if (!schema.safeParse(given).success) throw new CommandError(`${name} must be ${description}.`);
  }
  const settings = schema.parse(given);
  // SIGNUP_CODE alone implies SIGNUP=code.
  const { SIGNUP_CODE, SIGNUP = SIGNUP_CODE ? "code" : "open" } = settings;
  if (SIGNUP === "code" && !SIGNUP_CODE)
    throw new CommandError("SIGNUP_CODE must be set, since SIGNUP is code.");
  const oidc = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"] as const;
  const [present, missing] = [oidc.find((name) => settings[name]), oidc.find((name) => !settings[name])];
  if (present && missing) throw new CommandError(`${missing} must be set, since ${present} is.`);
  const { BACKUP_DIR = usualBackupFolder(settings) } = settings;
  return {
    ...settings,
    SIGNUP,
    BACKUP_DIR: /^(off|false|no|none)$/i.test(BACKUP_DIR) ? undefined : BACKUP_DIR,
  };
}

/** The environment wins over `.env` in the current folder, unless its value is blank. */
export function loadSettings(): Settings {
  const file = readSettingsFile(SETTING_NAMES);
  return parseSettings(
    Object.fromEntries(SETTING_NAMES.map((name) => [name, process.env[name]?.trim() || file[name]])),
  );
}
