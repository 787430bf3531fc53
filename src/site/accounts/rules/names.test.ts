import fc from "fast-check";
import { expect, test } from "vitest";
import { isUsername, mixesAlphabets, suggestUsername, usernameStem } from "./names.ts";

test.each([
  ["Ann Lee", "Ann-L"],
  ["Lee, Ann", "Ann-L"],
  ["Lee, Ann Mary", "Ann-L"],
  ["Ann Lee (7b)", "Ann-L"],
  ["Dr. Ann Lee, Jr.", "Ann-L"],
  ["Mr Lee", "Mr-L"],
  ["GIRARD Léa", "Léa-G"],
  ["LI Wei", "L-W"],
  ["Jan van der Berg", "Jan-B"],
  ["van der Berg, Jan", "Jan-B"],
  ["Omar al-Hassan", "Omar-H"],
  ["Anne-Marie Lee-Smith", "Anne-Marie-L"],
  ["D'Arcy O'Brien", "DArcy-O"],
  ["Maximiliane-Alexandra Roth", "Maximiliane-R"],
  ["Oluwatimilehinadebayo Cole", "O-C"],
  ["Ali Ali", "A-A"],
  ["Cher", "Cher"],
  ["ann.lee2012", "ann-L"],
  ["ann_lee", "ann-L"],
  ["ann-lee", "ann-L"],
  ["AnnLee", "Ann-L"],
  ["Nguyễn Văn An", "An-N"],
  ["Иванов Пётр Ильич", "Пётр-И"],
  ["Ольга Смирнова", "Ольга-С"],
  ["Ольга Lee", "Ольга"],
  ["王小明", "小明"],
  ["欧阳娜娜", "娜娜"],
  ["김민준", "민준"],
  ["山田 太郎", "太郎"],
  ["山田さくら", "さくら"],
  ["ジョン・スミス", "ジョン-ス"],
  ["李静", undefined],
  ["=1+1", undefined],
])("%s gives the username %s", (name, stem) => {
  expect(usernameStem(name)).toBe(stem);
});

test.each([
  ["María José García López", "García López", "María-G"],
  ["Nagy Anna", "Nagy", "Anna-N"],
  ["小明 王", "王", "小明"],
  ["Lee", "Lee", undefined],
])("%s, whose family name is %s, gives %s", (name, lastName, stem) => {
  expect(usernameStem(name, lastName)).toBe(stem);
});

test("a name that is taken gets the next number", () => {
  expect([0, 1, 2].map((attempt) => suggestUsername("Ann Lee", attempt, () => 0))).toEqual([
    "Ann-L",
    "Ann-L2",
    "Ann-L3",
  ]);
});

test("any text gives a username that may be used", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", maxLength: 40 }), fc.nat(10), (name, attempt) => {
      const username = suggestUsername(name, attempt, (below) => below - 1);
      expect([isUsername(username), mixesAlphabets(username)]).toEqual([true, false]);
    }),
  );
});
