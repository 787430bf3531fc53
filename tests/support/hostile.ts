import fc from "fast-check";

/** Whether this is `npm run fuzz`, which has time. */
export const isLong = "FUZZ_RUNS" in process.env;
/** The cases for each route. Tests of cheaper things take a multiple. */
export const numRuns = Number(process.env.FUZZ_RUNS ?? 20);
/** A case costs far more on MongoDB, so `npm test` tries fewer there. */
export const storeRuns = process.env.TEST_STORE && !isLong ? numRuns / 4 : numRuns;

/** Markup, terminal escapes, line breaks and a turn of direction, in few enough letters for a short field. */
export const MARKUP = "<img src=x>\x1b[5m\x9b\r\n\u202e&lt;";
/** What is left of it in a field of one line. */
export const AS_TEXT = "<img src=x>[5m &lt;";

const oddText = fc.oneof(
  fc.constantFrom(
    MARKUP,
    "",
    " ",
    "\0",
    "\ud800",
    "\ufdfa".repeat(24),
    "İß\u200d",
    "__proto__",
    "constructor",
    "$ne",
    "$a.b",
    "%",
    "../..",
    ".*(",
    "' OR 1=1 --",
    "1e999",
    "-0",
    "a".repeat(3000),
  ),
  fc.string({ unit: "binary", maxLength: 30 }),
  fc.string({ unit: "grapheme", maxLength: 30 }),
);

/** Any JSON value that a careless or malicious client might send. */
export const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(null, true, [], {}, [[]], [null], -1, 0, 0.5, 2 ** 31, 2 ** 53, -(2 ** 63), 1e308),
  fc.constantFrom({ $ne: "" }, { $gt: "" }, { $regex: ".*" }, { gte: "" }, { toString: 1 }, { length: 1e9 }),
  fc.constant(JSON.parse(`${'{"a":['.repeat(500)}${"]}".repeat(500)}`)),
  fc.jsonValue({ maxDepth: 3 }),
);

/** One of the samples, perhaps cut short, with a few bytes changed. */
export function oddFile(samples) {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
  const length = fc.option(fc.nat(400), { nil: undefined, freq: 2 });
  return fc.tuple(fc.constantFrom(...samples), changes, length).map(([sample, changes, length]) => {
    const bytes = Buffer.from(sample);
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    return bytes.subarray(0, length);
  });
}

/** Mostly what a JSON schema describes, so that it gets past validation, with odd values here and there. */
export function nearly(schema, document, known = {}) {
  function fitting({ $ref, anyOf, oneOf = anyOf, type, ...rules }, name) {
    if ($ref) return fitting(document.components.schemas[$ref.split("/").at(-1)], name);
    if (oneOf) return fc.oneof(...oneOf.map((each) => fitting(each, name)));
    if (rules.enum) return fc.constantFrom(...rules.enum);
    if ("const" in rules) return fc.constant(rules.const);
    if (type === "boolean") return fc.boolean();
    if (type === "integer" || type === "number") {
      const { minimum: min = 0, maximum: max = 1e6 } = rules;
      return fc.oneof(fc.integer({ min, max }), fc.integer({ min, max: Math.min(max, min + 3) }));
    }
    if (type === "array") return fc.array(loosely(rules.items ?? {}, name), { maxLength: 5 });
    if (type === "object" && !rules.properties && rules.additionalProperties) {
      const key = fc.oneof(fc.constantFrom("score", "minutes", "draw"), oddText);
      return fc.dictionary(key, loosely(rules.additionalProperties, name), { maxKeys: 3 });
    }
    if (type === "object") {
      const fields = Object.entries(rules.properties ?? {}).map(([key, each]) => [key, loosely(each, key)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: rules.required ?? [] });
    }
    const likely = name in known ? fc.constantFrom(...known[name]) : fc.stringMatching(/^[a-z]{8,12}$/);
    return fc.oneof({ arbitrary: likely, weight: 3 }, oddText);
  }
  const loosely = (each, name) => fc.oneof({ arbitrary: fitting(each, name), weight: 12 }, oddValue);
  return loosely(schema);
}
