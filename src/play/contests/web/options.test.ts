import { expect, test } from "vitest";
import { typedOptions } from "./options.ts";

test("what is typed into the form gets its option's type, also among mixed choices", () => {
  const properties = {
    rounds: { type: "integer" },
    name: { type: "string" },
    isHard: { type: "boolean" },
    most: { enum: [5, "all"] },
    least: { enum: [5, "all"] },
  };
  const typed = { rounds: "3", name: "7", isHard: "", most: "all", least: "5" };
  expect(typedOptions({ options: { properties } }, (field) => typed[field.replace("options.", "")])).toEqual({
    rounds: 3,
    name: "7",
    isHard: false,
    most: "all",
    least: 5,
  });
});
