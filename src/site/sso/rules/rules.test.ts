import { expect, test } from "vitest";
import { usernameStem } from "../../accounts/rules/names.ts";
import { isPublicIssuer } from "./issuers.ts";
import { usernameSource } from "./username.ts";

const entra = (tenant) => `https://login.microsoftonline.com/${tenant}/v2.0`;

test.each([
  ["https://accounts.google.com", true],
  ["accounts.google.com", true],
  ["https://Accounts.Google.com.:443/", true],
  [entra("common"), true],
  [entra("Organizations"), true],
  [entra("consumers"), true],
  [entra("{tenantid}"), true],
  [entra("9188040D-6C67-4C5B-B112-36A304B66DAD"), true],
  ["https://login.microsoftonline.us/common/v2.0", true],
  ["https://appleid.apple.com", true],
  [entra("11111111-2222-3333-4444-555555555555"), false],
  [entra("school.onmicrosoft.com"), false],
  ["https://id.school.example/realms/common", false],
  ["https://accounts.google.com.school.example", false],
])("whether %s signs in strangers: %s", (issuer, expected) => {
  expect(isPublicIssuer(issuer)).toBe(expected);
});

const name = "Ann Lee";

test.each([
  [{ name }, "Ann-L"],
  [{ name: "Lee, Ann" }, "Ann-L"],
  [{ name: "Lee Ann", family_name: "Lee" }, "Ann-L"],
  [{ name: "Lee Ann", given_name: "Ann", family_name: "Lee" }, "Ann-L"],
  [{ name, given_name: name }, "Ann-L"],
  [{ name, preferred_username: "ann.lee@school.org" }, "Ann-L"],
  [{ name, preferred_username: "lee.ann" }, "Ann-L"],
  [{ name, preferred_username: "alee" }, "Ann-L"],
  [{ name, nickname: "ANNLEE" }, "Ann-L"],
  [{ name, preferred_username: "s12345" }, "Ann-L"],
  [{ name, nickname: "speedy" }, "speedy"],
  [{ name: "Ali Ali", preferred_username: "ali" }, "A-A"],
  [{ name: "Jo Müller", preferred_username: "jmueller" }, "Jo-M"],
  [{ name: "Анна Иванова", preferred_username: "aivanova" }, "Анна-И"],
  [{ name: "Maria Garcia Lopez", preferred_username: "mgarcia" }, "Maria-L"],
  [{ given_name: "小明", family_name: "王" }, "小明"],
  [{ given_name: "Ann", preferred_username: "annlee" }, "Ann"],
  [{ email: "Ann.Lee@school.org" }, "Ann-L"],
  [{ name: "Ann.Lee@school.org" }, "Ann-L"],
  [{ preferred_username: "alee", email: "Ann.Lee@school.org" }, "Ann-L"],
  [{ preferred_username: "alee" }, undefined],
  [{ preferred_username: "Alee", name: "Alee" }, undefined],
  [{ preferred_username: "alee", family_name: "Lee" }, undefined],
  [{ email: "annlee@school.org" }, undefined],
  [{ email: "lee.a@school.org" }, undefined],
  [{}, undefined],
])("the claims %j give the username %s", (claims, expected) => {
  expect(usernameStem(usernameSource(claims))).toBe(expected);
});
