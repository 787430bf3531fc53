import { attempt } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { numRuns, oddValue } from "#tests/support/hostile.ts";
import { optionsSchema } from "./options.ts";
import { checkManifest } from "./schemas.ts";

const orOdd = (...usual) =>
  fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...usual) }, { weight: 1, arbitrary: oddValue });
const some = (fields) => fc.record(fields, { requiredKeys: [] });

test("any package.json gives paths, or a sentence that says what is wrong", () => {
  const path = orOdd("./a.js", "a/../b.js", "../c.js");
  const pitstop = fc.record({
    api: orOdd(1, 2),
    rules: path,
    web: path,
    style: fc.option(path, { nil: undefined }),
  });
  fc.assert(
    fc.property(fc.oneof(oddValue, fc.record({ pitstop }), some({ pitstop: oddValue })), (json) => {
      const [error, manifest] = attempt(() => checkManifest(json));
      if (error) expect(error.message).toMatch(/^(in package\.json, |it is written for api ).+$/);
      else expect(manifest).toMatchObject({ api: 1, rules: expect.any(String), web: expect.any(String) });
    }),
    { numRuns: 10 * numRuns },
  );
});

const keyword = fc.oneof(
  some({ minimum: orOdd(0, 1), maximum: orOdd(9) }),
  some({ enum: orOdd([1], ["a", "b"], [1, "all"], [true, false]) }),
  some({ default: orOdd(1, "a", true), title: orOdd("Rounds") }),
  fc.dictionary(
    fc.constantFrom(
      "id",
      "$id",
      "$ref",
      "anyOf",
      "oneOf",
      "allOf",
      "const",
      "pattern",
      "format",
      "multipleOf",
      "nullable",
      "readOnly",
    ),
    orOdd("x", 1, true, [{ const: 1 }, { const: "" }], [{ minimum: 0 }]),
    { maxKeys: 1 },
  ),
);
const option = fc
  .tuple(some({ type: orOdd("boolean", "integer", "number", "string") }), fc.array(keyword, { maxLength: 2 }))
  .map(([type, more]) => Object.assign({}, type, ...more));

test("any options are refused, or give the host's form a field of their kind with a default that is taken", () => {
  const name = fc.constantFrom("rounds", "rounds", "max-number", "constructor", "a.b");
  fc.assert(
    fc.property(name, option, (name, given) => {
      const { data: options } = optionsSchema.safeParse({ properties: { [name]: given } });
      if (!options) return;
      const field = z.toJSONSchema(options).properties[name];
      expect(field).toMatchObject(given.enum ? { enum: given.enum } : { type: given.type });
      expect(options.parse({})).toEqual({ [name]: field.default });
      expect(options.parse({ [name]: field.default })).toEqual({ [name]: field.default });
    }),
    {
      numRuns: 25 * numRuns,
      examples: [
        ["rounds", { enum: [1] }],
        ["rounds", { type: "integer", id: "x" }],
        ["rounds", { type: "string", oneOf: [{ const: "" }, { const: "a" }] }],
        ["constructor", { type: "integer" }],
      ],
    },
  );
});
