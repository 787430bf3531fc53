import { type Body, lookFor, pictureUrl } from "#art/cars/looks.ts";
import type { CarView } from "./contract.ts";
import { fullName } from "./rules/names.ts";

const BODY_WORDS: [RegExp, Body][] = [
  [/pickup|truck|f-?150|silverado|sierra|tacoma|tundra|hilux|ranger|gladiator|\bram\b|r1t/i, "pickup"],
  [/spider|spyder|roadster|convertible|cabrio|miata|mx-5|boxster|s2000|\bz[348]\b/i, "roadster"],
  [/jeep|rover|cruiser|bronco|hummer|cayenne|macan|urus|escalade|rav4|cr-v|suv|\b(x|q|xc|gv|cx-)\d/i, "suv"],
  [/mustang|camaro|challenger|charger|firebird/i, "muscle"],
  [/beetle|2cv|fiat 500|\bmini\b|smart/i, "bubble"],
  [/golf|polo|fiesta|clio|yaris|civic|wagon|avant|estate/i, "hatch"],
];

/** Guesses the body style from the model's name, or else from its marks. */
function bodyOf(car: CarView): Body {
  const { weekend, daily } = car.average;
  const named = BODY_WORDS.find(([words]) => words.test(fullName(car)))?.[1];
  if (named) return named;
  if (daily.practicality >= 7.5) return "suv";
  if (daily.practicality >= 4.5) return "sedan";
  return weekend.acceleration >= 9 && daily.practicality < 2.5 ? "wedge" : "coupe";
}

/** The address of the drawing that stands in for a photo. */
export function drawingOf(car: CarView): string {
  return pictureUrl(lookFor(fullName(car), { body: bodyOf(car), decal: "plain" }));
}
