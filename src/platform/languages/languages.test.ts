import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { msg, nested } from "#kernel/messages.ts";
import { body, startSite } from "#tests/support/site.ts";
import { negotiateLanguage } from "./catalogues.ts";
import { createTranslator, inEnglish, keyOf } from "./translator.ts";

describe("a translator", () => {
  const { t } = createTranslator("de", {
    [keyOf("{count, plural, one {# lap} other {# laps}}")]: "{count, plural, one {# Runde} other {# Runden}}",
    [keyOf("Easy")]: "Leicht",
    [keyOf("Deal: {level}")]: "Spiel: {level}",
  });

  test("counts as the language does, and keeps English where it has nothing", () => {
    const laps = (count) => t("{count, plural, one {# lap} other {# laps}}", { count });
    expect([laps(1), laps(1200), t("verb|Open")]).toEqual(["1 Runde", "1.200 Runden", "Open"]);
    expect(t("{seconds, number, ::.0} s", { seconds: 2 })).toBe("2,0 s");
  });

  test("translates a message within a message, and never a plain value", () => {
    expect(t(msg("Deal: {level}", { level: nested("Easy") }))).toBe("Spiel: Leicht");
    expect(t(msg("Deal: {level}", { level: "Easy" }))).toBe("Spiel: Easy");
  });

  test("leaves a user's text as it was typed", () => {
    const pieces = ["\\", "x41", "u0041", "{name}", "#", "'", "$&", "%__lingui_octothorpe__%", "a"];
    const typed = fc.string({ unit: fc.constantFrom(...pieces) });
    fc.assert(
      fc.property(typed, (name) => {
        const inner = msg("{count, plural, other {# for {name}}}", { count: 2, name });
        expect(inEnglish(msg("[{inner}]", { inner }))).toBe(`[2 for ${name}]`);
      }),
    );
  });
});

test.each([
  ["de-AT,en;q=0.8", "de"],
  ["en-GB,de;q=0.9", "en"],
  ["pt-PT", "pt-BR"],
  ["PT", "pt-BR"],
  ["ja,fr-CA;q=0.7,en;q=0.5", "fr"],
  ["de;q=0,es;q=0.1", "es"],
  ["ja", undefined],
  ["*", undefined],
  ["", undefined],
])("Accept-Language: %s gives %s", (header, language) => {
  expect(negotiateLanguage(header)).toBe(language);
});

test("refusals and pages follow the reader's choice, then the browser, and pages then the site", async () => {
  const site = await startSite();
  const admin = await site.staff("admin");
  const refusalIn = async (headers) => (await site.get("/api/wallet", headers)).body;
  const code = "auth/not-logged-in";
  expect(await refusalIn({})).toEqual({ code, error: "Log in first." });
  expect(await refusalIn({ "accept-language": "de" })).toEqual({ code, error: "Melde dich zuerst an." });
  const faultsIn = async (language) =>
    (await admin.put("/api/admin/site", { name: "", listed: 1 }, { "accept-language": language })).body
      .fields;
  expect(await faultsIn("en")).toEqual({
    name: "Give the site a name.",
    listed: "listed must be true or false.",
  });
  expect(await faultsIn("es")).toEqual({
    name: expect.stringMatching(/nombre/),
    listed: expect.stringMatching(/^listed debe ser /),
  });

  body(await admin.put("/api/admin/site", { language: "pt_br" }));
  const page = async (headers) => (await site.get("/", { accept: "text/html", ...headers })).text;
  const languageOf = async (headers) => /<html lang="(.*?)"/.exec(await page(headers))[1];
  expect(await languageOf({ "accept-language": "ja" })).toBe("pt-BR");
  expect(await languageOf({ "accept-language": "fr" })).toBe("fr");
  expect(await languageOf({ "accept-language": "fr", cookie: "pitstop_language=es" })).toBe("es");
  expect(await languageOf({ "accept-language": "fr", cookie: "pitstop_language=../x" })).toBe("fr");
  expect(await refusalIn({})).toEqual({ code, error: "Log in first." });

  const preloads = async (language) =>
    (await page({ "accept-language": language })).match(/"\/assets\/messages-[^"]*/g);
  expect(await preloads("en")).toBeNull();
  expect(await preloads("de")).toEqual([expect.stringContaining("messages-de-")]);

  expect(body(await admin.put("/api/user/edit", { language: "DE" })).language).toBe("de");
  expect((await admin.put("/api/user/edit", { language: "tlh" })).body.fields).toHaveProperty("language");
  expect(body(await admin.put("/api/user/edit", { language: null })).language).toBeUndefined();
});
