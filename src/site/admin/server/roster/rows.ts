// From a sheet's cells to the people that they name.

import { z } from "zod";
import { msg, type Text } from "#kernel/messages.ts";
import { line, schemaError } from "#platform/public/contract.ts";
import { checkInput } from "#platform/public/http.ts";
import { email, fullName, heldUsername } from "../../../accounts/contract.ts";
import { isSuffix } from "../../../accounts/rules/name-parts.ts";
import type { SheetField } from "../../../sheets/reading/columns.ts";
import { headingKey } from "../../../sheets/reading/header.ts";
import type { SheetRow } from "../../../sheets/tasks.ts";

export const NAMING_KEYS = ["name", "firstName", "lastName", "username", "email"] as const;
export type Key = (typeof NAMING_KEYS)[number] | "secondLastName" | "studentId" | "class";

const LONGEST = { class: 60, studentId: 100 };

function headings(list: string): string[] {
  return list.split(",").map((heading) => heading.trim());
}

function isAmong(list: readonly string[], heading = ""): boolean {
  return list.some((each) => headingKey(each) === headingKey(heading));
}

/** These may also head a pupil's number within the class, which starts at 1 in every file. */
const VAGUE_ID_HEADINGS = headings(`student number, student no, pupil number, member number, ID, matrícula,
  número de matrícula, matricule, numéro d'élève`);

/** These head a course, of which a person may have many. Under a plural, one cell may list several. */
const COURSE_HEADINGS = headings("section, section name, Kurs").map(headingKey);
const LIST_HEADINGS = headings(
  "groups, Gruppen, groupes, grupos, gruppi, groepen, grupy, sections, turmas",
).map(headingKey);
const MOST_IN_A_CELL = 10;

/** What Canvas and Moodle write in the column of names. */
const GRADEBOOK_ROWS =
  headings(`Points Possible, Mögliche Punkte, Points possibles, Puntos posibles, Overall average,
  Group average, Gesamtdurchschnitt, Gruppendurchschnitt, Moyenne globale, Moyenne du groupe, Promedio general,
  Promedio del grupo, Pontos possíveis, Média geral, Média do grupo`).map(headingKey);
const TOTALS = headings("Total, Summe, Gesamt, Insgesamt, Anzahl, Effectif").map(headingKey);
const TEST_STUDENTS = headings(
  "Test Student, Testteilnehmer, Étudiant test, Estudiante de prueba, Aluno de teste",
).map(headingKey);

/** The last name beside a first name, and alone the whole name. */
const LAST_OR_WHOLE_HEADINGS = headings("nom, nom de l'élève, nom élève");
const FAMILY_FIRST_HEADINGS =
  headings(`Name Vorname, Nachname Vorname, nom prénom, nom et prénom, apellidos nombre,
  apellidos y nombre, apellidos y nombres, apellido y nombre`);

export const FIELDS: readonly SheetField<Key>[] = [
  {
    key: "name",
    label: msg("Name"),
    names: [
      ...headings(`full name, display name, student name, pupil name, member name, student, pupil, member,
      nom complet, nombre completo, nome completo, vollständiger Name, volledige naam, sortable name, Anzeigename,
      Schülername, Vor- und Nachname, Vorname Nachname, Schüler, Schüler/in, Schülerinnen und Schüler, prénom nom,
      prénom et nom, élève, élèves, étudiant, nombre y apellidos, nombre y apellido, nombres y apellidos,
      nombre del alumno, nombre del estudiante, alumno, alumno/a, estudiante, nome e sobrenome, nome do aluno,
      nome do estudante, aluno, aluno/a, estudante`),
      ...FAMILY_FIRST_HEADINGS,
    ],
  },
  {
    key: "firstName",
    label: msg("First name"),
    names:
      headings(`given name, forename, first, student first name, legal forename, Vorname, prénom, nombre, nome,
      voornaam, imię, förnamn, fornavn, etunimi, křestní jméno, имя, Rufname, Vornamen, prénom usuel, prénoms,
      prénom de l'élève, prénom élève, prénom 1, nombres, primer nombre, primeiro nome`),
  },
  {
    key: "lastName",
    label: msg("Last name"),
    names: headings(`surname, family name, last, student last name, legal surname, Nachname, Familienname,
      longName, Langname, nom de famille, nom, apellidos, apellido, cognome, sobrenome, apelido, achternaam, nazwisko,
      efternamn, efternavn, etternavn, sukunimi, příjmení, фамилия, Zuname, nom d'usage, nom de l'élève, nom élève,
      primer apellido, apellido paterno, apellido 1, 1er apellido, último nome`),
  },
  {
    key: "secondLastName",
    label: msg("Second last name"),
    names: headings("second surname, segundo apellido, apellido materno, apellido 2, 2º apellido"),
  },
  {
    key: "username",
    label: msg("Username"),
    names: headings(`login, user, nickname, Benutzername, Anmeldename, nom d'utilisateur, nombre de usuario,
      gebruikersnaam, user principal name, Benutzerprinzipalname, Benutzer, Benutzerkennung, identifiant, usuario,
      nome de usuário`),
  },
  {
    key: "email",
    label: msg("E-mail"),
    names: headings(`e-mail address, mail, student e-mail, primary e-mail, address.email, E-Mail-Adresse,
      adresse de courriel, adresse e-mail, courriel, dirección de correo, correo electrónico, correo, indirizzo e-mail,
      endereço de e-mail, e-mailadres, adres e-mail, e-postadress, e-postadresse, sähköpostiosoite, e-mailová adresa,
      адрес электронной почты, Mailadresse, adresse mail, adresse électronique,  correo-e,
      dirección de correo electrónico, correo institucional, e-mail do aluno, e-mail institucional, correio eletrônico`),
  },
  {
    key: "studentId",
    label: msg("Student ID"),
    names: [
      ...headings(`SIS user ID, SIS ID, student SIS ID, sourcedId, pupil ID, member ID, UPN, unique pupil number, admission number,
        admission no, adno, ID number, OrgDefinedId, unique user ID, local ID, state ID, external ID, externKey,
        employee ID, user ID, Schüler-ID, Schülernummer, Matrikelnummer, ID-Nummer, numéro d'identification, INE,
        numéro étudiant, NIA, Nº Id. Escolar, número de ID, CURP, RA, número de identificação, código do aluno`),
      ...VAGUE_ID_HEADINGS,
    ],
  },
  {
    key: "class",
    label: msg("Class"),
    names: headings(`class name, form, homeroom, tutor group, reg group, reg, section, group, groups, Klasse,
      klasse.name, Gruppe, Gruppen, classe, groupe, groupes, grupo, grupos, gruppi, groepen, grupy, sections, section name,
      Klassenname, Klassenbezeichnung, Lerngruppe, Kurs, division, div., clase, unidad, grado y grupo, turma, turmas,
      year group, grade level, Jahrgang, Jahrgangsstufe, curso`),
  },
];

export interface Person {
  row: number;
  name: string;
  /** Wherever it stands in `name`. */
  familyName?: string;
  username?: string;
  email?: string;
  studentId?: string;
  class?: string;
  /** The names of the groups in that cell. */
  groups: string[];
}

/** Why a row is left out. */
export interface Fault {
  row: number;
  field: Key;
  message: Text;
}

const person = z.object({
  name: fullName,
  username: heldUsername.optional(),
  email: email.optional(),
  studentId: z
    .string()
    .max(
      LONGEST.studentId,
      schemaError(msg("An ID has at most {limit} characters.", { limit: LONGEST.studentId })),
    )
    .optional(),
});

function tidied(cell = ""): string {
  return line().parse(cell).normalize("NFC").replace(/\s+/g, " ");
}

/** Lee, Ann becomes Ann Lee, and Ann Lee, Jr. stays. */
function inSpokenOrder(name: string): Pick<Person, "name" | "familyName"> | undefined {
  const [, familyName, rest] = name.match(/^([^,]+?) ?, ?([^,]+)$/) ?? [];
  const isTurned = familyName && rest && !isSuffix(rest.replaceAll(".", ""));
  return isTurned ? { name: `${rest} ${familyName}`, familyName } : undefined;
}

/** Beside a first name, a column called Name holds either the last name or the whole. */
function nameIn(cells: SheetRow<Key>["cells"]): Pick<Person, "name" | "familyName"> {
  const [whole, first] = [tidied(cells.name), tidied(cells.firstName)];
  const last = tidied([cells.lastName, cells.secondLastName].filter(Boolean).join(" "));
  const holds = (part: string): boolean => ` ${whole.replaceAll(",", " ")} `.includes(` ${part} `);
  if (whole && [first, last].every((part) => !part || holds(part))) {
    const familyName = last || (first && whole.replace(first, "").trim());
    return inSpokenOrder(whole) ?? { name: whole, familyName: familyName || undefined };
  }
  const parts = [first || whole, last || (first && whole)];
  const name = parts.filter(Boolean).join(" ");
  // A column called Nom or Nombre may be the only one, and hold whole names.
  return (
    (parts.every(Boolean) ? undefined : inSpokenOrder(name)) ?? { name, familyName: parts[1] || undefined }
  );
}

/** Where the headings say more about the family name than the cells do. */
function withHeadings(
  named: Pick<Person, "name" | "familyName">,
  columnNames: Partial<Record<Key, string>>,
): Pick<Person, "name" | "familyName"> {
  const { name, familyName } = named;
  const words = name.split(" ");
  if (words.length < 2) return named;
  if (familyName === name && !columnNames.firstName && isAmong(LAST_OR_WHOLE_HEADINGS, columnNames.lastName))
    return { name };
  // As in GIRARD Léa Marie, capitals tell better where it ends.
  const hasCapitals = /\p{Lu}{2}/u.test(name) && /\p{Ll}/u.test(name);
  if (familyName || hasCapitals || !isAmong(FAMILY_FIRST_HEADINGS, columnNames.name)) return named;
  return { name, familyName: words.slice(0, -1).join(" ") };
}

/** A spreadsheet drops an id's leading zeros, and rounds a long one to such as 1.23E+11, which many then share. Nor is n/a an id. */
function idIn(cell: string | undefined): string | undefined {
  const id = tidied(cell).replace(/^0+(?=\d*$)/, "");
  return /^(\P{N}{0,4}|\d[.,]\d+E\+\d+)$/iu.test(id) ? undefined : id;
}

function numbersTheClass(rows: readonly SheetRow<Key>[], idHeading: string): boolean {
  const isVague = isAmong(VAGUE_ID_HEADINGS, idHeading);
  return isVague && rows.some(({ cells }) => /^\d{1,2}\.?$/.test(idIn(cells.studentId) ?? ""));
}

/** Whether the column gives the one class that a person is in. */
export function isClassColumn(heading = ""): boolean {
  return ![...COURSE_HEADINGS, ...LIST_HEADINGS].includes(headingKey(heading));
}

function className(cell: string | undefined): string {
  return tidied(cell).slice(0, LONGEST.class).toWellFormed().trim();
}

function groupsIn(cell = "", heading = ""): string[] {
  const names = LIST_HEADINGS.includes(headingKey(heading)) ? cell.split(/[,;\n]/, MOST_IN_A_CELL) : [cell];
  return names.map(className).filter((name) => !["", "na", "none"].includes(headingKey(name)));
}

function personIn(
  { number: row, cells, overflow }: SheetRow<Key>,
  hasIds: boolean,
  columnNames: Partial<Record<Key, string>>,
): Person | Fault {
  if (overflow) {
    const message = msg("Column {letter} has no heading. If a name has a comma, put it in quotation marks.", {
      letter: overflow,
    });
    return { row, field: "name", message };
  }
  const named = withHeadings(nameIn(cells), columnNames);
  // Microsoft's and Google's usernames are addresses.
  const logins = cells.username?.includes("@") ? { email: cells.email ?? cells.username } : cells;
  // To Microsoft a UPN is that username, and to an English school a pupil's number.
  const addressAsId = cells.studentId?.includes("@") ? email.safeParse(cells.studentId).data : undefined;
  const checked = checkInput(person, {
    ...logins,
    email: logins.email ?? addressAsId,
    ...named,
    studentId: hasIds ? idIn(cells.studentId) : undefined,
  });
  if ("fields" in checked) {
    const [path, message = ""] = Object.entries(checked.fields)[0] ?? [];
    const field = FIELDS.find(({ key }) => key === path)?.key ?? "name";
    return { row, field, message: field === "name" ? msg("A name has at most 80 characters.") : message };
  }
  const { data } = checked;
  if (!data.name && !data.username && !data.email)
    return { row, field: "name", message: msg("This row has no name, username or e-mail address.") };
  return {
    row,
    ...named,
    ...data,
    class: className(cells.class) || undefined,
    groups: groupsIn(cells.class, columnNames.class),
  };
}

function isCalled(names: readonly string[], { cells }: SheetRow<Key>): boolean {
  return names.includes(headingKey(nameIn(cells).name));
}

/** A gradebook has rows about its assignments, some with no name at all, and Canvas's has a pupil who is not real. */
function withoutGradebookRows(rows: SheetRow<Key>[], idHeading: string): SheetRow<Key>[] {
  const kept = rows.filter((row) => !isCalled(GRADEBOOK_ROWS, row));
  const isGradebook = kept.length < rows.length || headingKey(idHeading) === headingKey("SIS User ID");
  if (!isGradebook) return rows;
  return kept.filter((row) => Object.keys(row.cells).length > 0 && !isCalled(TEST_STUDENTS, row));
}

export function readPeople(
  rows: SheetRow<Key>[],
  columnNames: Partial<Record<Key, string>>,
): { people: Person[]; faults: Fault[] } {
  const idHeading = columnNames.studentId ?? "";
  const hasIds = !numbersTheClass(rows, idHeading);
  const listed = rows.filter((row) => row !== rows.at(-1) || !isCalled(TOTALS, row));
  const read = withoutGradebookRows(listed, idHeading).map((row) => personIn(row, hasIds, columnNames));
  return {
    people: read.flatMap((each) => ("field" in each ? [] : each)),
    faults: read.flatMap((each) => ("field" in each ? each : [])),
  };
}
