// Reads `.env`. dotenv skips or shortens what it does not understand, which can leave a site open, so such a line is refused.
import { existsSync, readFileSync } from "node:fs";
import { parse } from "dotenv";
import { CommandError } from "./command-line.ts";

/** Any part of these may be the value's own, so a comment may follow only a quoted one. */
const FREE_TEXT = ["SIGNUP_CODE", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET", "OIDC_NAME", "METRICS_TOKEN"];
/** These may hold spaces, as in `Room #12`. */
const FOLDERS = ["DATA_DIR", "BACKUP_DIR"];

const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)(?:\s*=|:(?=\s))(.*)$/;
const QUOTED = /^\s*(['"`])(?:\\\1|(?!\1).)*\\?\1(\s+#.*)?$/;

function lettersOf(name: string): string {
  return name.replace(/^PITSTOP|[^A-Z]/g, "");
}

/** How many of one word's letters the other lacks. */
function surplus(word: string, other: string): number {
  return [...other].reduce((rest, letter) => rest.replace(letter, ""), word).length;
}

/** The setting that an unknown name is a slip for. Other names are left alone, since Docker Compose reads the file too. */
function meantBy(name: string, settings: readonly string[]): string | undefined {
  const typed = lettersOf(name);
  const near = settings.find((setting) => {
    const right = lettersOf(setting);
    return right.length < 6 ? typed === right : surplus(typed, right) <= 1 && surplus(right, typed) <= 1;
  });
  return near ?? (typed.includes("SIGNUP") ? "SIGNUP or SIGNUP_CODE" : undefined);
}

/** Whether the first `#` of an unquoted value can only begin a comment. */
function isComment(name: string, written: string): boolean {
  if (FREE_TEXT.includes(name)) return false;
  const needsGap = FOLDERS.includes(name) || written.trimStart().startsWith("#");
  return (needsGap ? /^[^#]*\s#(\s|$)/ : /^[^#]*\s#/).test(written);
}

/** `written` is all that follows the `=`, and `value` is what dotenv makes of it. */
function faultOf(name: string, written: string, value: string, settings: readonly string[]): string | false {
  if (value.includes("\ufffd")) return `${name} is not UTF-8 text. Save the file again as UTF-8.`;
  if (/[\r\n]/.test(value))
    return `In double quotes, \\n and \\r break the line. Put the value of ${name} in single quotes.`;
  if (QUOTED.test(written)) return false;
  const advice = `Put the value in quotes, as in ${name}='...'`;
  if (written.includes("#") && !isComment(name, written))
    return `A # starts a comment, so ${name} would be cut short. ${advice}, with a space before any comment.`;
  if (/^\s*['"`]/.test(written)) return `The quotes of ${name} do not enclose its value. ${advice}.`;
  const second = settings.find((setting) => value.includes(`${setting}=`));
  return second !== undefined && `${second} needs a line of its own.`;
}

/** The values that a file's text gives to those settings. A message never repeats a value, which may be a secret. */
export function parseSettingsFile(text: string, settings: readonly string[]): Record<string, string> {
  const values: Record<string, string> = {};
  for (const [at, line] of text.split(/\r\n?|[\n\u2028\u2029]/).entries()) {
    const stop = (fault: string): CommandError => new CommandError(`Line ${at + 1} of .env: ${fault}`);
    if (/^\s*(#|$)/.test(line)) continue;
    const [, typedName, written = ""] = ASSIGNMENT.exec(line.trim()) ?? [];
    if (!typedName)
      throw stop("Write it as NAME=value, or put # in front of it, and save the file as UTF-8.");
    const name = typedName.toUpperCase();
    if (!settings.includes(name)) {
      const meant = meantBy(name, settings);
      if (meant) throw stop(`There is no setting ${name}. Did you mean ${meant}?`);
      continue;
    }
    const { value = "" } = parse(`value=${written}`);
    const fault = faultOf(name, written, value, settings);
    if (fault) throw stop(fault);
    if (value.trim() === "") continue;
    if (name.startsWith("SIGNUP") && (values[name] ?? value) !== value)
      throw stop(`${name} is set twice. Remove one of the lines.`);
    values[name] = value;
  }
  return values;
}

/** From `.env` in the current folder. */
export function readSettingsFile(settings: readonly string[]): Record<string, string> {
  if (!existsSync(".env")) {
    // Notepad adds this ending, and Windows hides it.
    if (existsSync(".env.txt")) throw new CommandError(".env.txt is not read. Rename it to .env.");
    return {};
  }
  return parseSettingsFile(new TextDecoder().decode(readFileSync(".env")), settings);
}
