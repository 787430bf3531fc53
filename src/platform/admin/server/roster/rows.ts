// From a sheet's cells to the people that they name.
import { z } from "zod";
import { email, fullName, heldUsername } from "../../../accounts/contract.ts";
import { line } from "../../../http/contract.ts";
import type { SheetField } from "../../../sheets/reading/columns.ts";
import type { SheetRow } from "../../../sheets/tasks.ts";

export type Key = "name" | "firstName" | "lastName" | "username" | "email";

export const FIELDS: readonly SheetField<Key>[] = [
  {
    key: "name",
    label: "Name",
    names: [
      "full name",
      "display name",
      "student name",
      "pupil name",
      "member name",
      "student",
      "pupil",
      "member",
    ],
  },
  { key: "firstName", label: "First name", names: ["given name", "forename", "first", "Vorname", "prénom"] },
  { key: "lastName", label: "Last name", names: ["surname", "family name", "last", "Nachname", "nom"] },
  { key: "username", label: "Username", names: ["login", "user", "nickname"] },
  { key: "email", label: "E-mail", names: ["e-mail address", "mail", "student e-mail", "primary e-mail"] },
];

export interface Person {
  name: string;
  lastName?: string;
  username?: string;
  email?: string;
}

/** Why a row is left out. */
export interface Fault {
  field: Key;
  message: string;
}

const person = z.object({ name: fullName, username: heldUsername.optional(), email: email.optional() });

function tidied(cell = ""): string {
  return line().parse(cell).normalize("NFC").replace(/\s+/g, " ");
}

/** Beside a first name, a column called Name holds either the last name or the whole. */
function nameIn(cells: SheetRow<Key>["cells"]): Pick<Person, "name" | "lastName"> {
  const [whole, first, last] = [tidied(cells.name), tidied(cells.firstName), tidied(cells.lastName)];
  const holds = (part: string): boolean => ` ${whole.replaceAll(",", "")} `.includes(` ${part} `);
  if (whole && [first, last].every((part) => !part || holds(part))) return { name: whole };
  const parts = [first || whole, last || (first && whole)];
  return { name: parts.filter(Boolean).join(" "), lastName: parts[1] || undefined };
}

export function personIn({ cells, overflow }: SheetRow<Key>): Person | Fault {
  if (overflow)
    return {
      field: "name",
      message: `Column ${overflow} has no heading. If a name has a comma, put it in quotation marks.`,
    };
  const named = nameIn(cells);
  const { data, error } = person.safeParse({ ...cells, ...named });
  if (error) {
    const { path = [], message = "" } = error.issues[0] ?? {};
    const field = path[0] === "username" || path[0] === "email" ? path[0] : "name";
    return { field, message: field === "name" ? "A name has at most 80 characters." : message };
  }
  if (data.name || data.username || data.email) return { ...named, ...data };
  return { field: "name", message: "This row has no name, username or e-mail address." };
}
