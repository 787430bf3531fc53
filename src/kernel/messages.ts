// Text that is shown in the reader's language. Its English, in ICU syntax, is its id in the catalogues.

/** A value that is itself a message is translated too. A string is shown as it is, so it may be a user's text. */
export type Value = string | number | boolean | null | undefined | Message;

export type Values = Record<string, Value>;

export interface Message {
  id: string;
  values?: Values;
}

/** A marked string, a message, or several sentences in a row. */
export type Text = string | Message | readonly Text[];

/** Marks text for the catalogues where it cannot be translated yet: in a table, in a rule or on the server. */
export function msg<const Id extends string>(id: Id): Id;
export function msg(id: string, values: Values): Message;
export function msg(id: string, values?: Values): string | Message {
  return values ? { id, values } : id;
}

/** A marked string as a value of another message, so that it is translated with it. */
export function nested(marked: string): Message {
  return { id: marked };
}

/** A language without its region: `pt` for `pt-BR`. */
export function baseLanguage(tag: string): string {
  return tag.split("-")[0] ?? tag;
}
