// The flags and the pictures that the built-in quizzes show. `build.ts` takes just these from their packages.

import { hash } from "node:crypto";
import { msg } from "#kernel/messages.ts";

export const DRAWINGS_FOLDER = "quiz-pictures";

/** The members of the United Nations, but for those whose flag spells their name in Latin letters, or is disputed. */
export const COUNTRIES = `
  ad ae ag al am ao ar at au az ba bb bd be bf bg bh bi bj bn br bs bt bw by bz ca cd cf cg ch ci cl cm cn co cr cu cv cy cz
  de dj dk dm dz ec ee eg er es et fi fj fm fr ga gb gd ge gh gm gn gq gr gt gw gy hn hr ht hu id ie il in iq ir is it
  jm jo jp ke kg kh ki km kn kp kr kw kz la lb lc li lk lr ls lt lu lv ly ma mc md me mg mh mk ml mm mn mr mt mu mv mw mx
  my mz na ne ng nl no np nr nz om pa pe pg ph pk pl pt pw qa ro rs ru rw sa sb sc sd se sg si sk sl sm sn so sr ss st
  sy sz td tg th tj tl tm tn to tr tt tv tz ua ug us uy uz vc ve vn vu ws ye za zm zw`
  .trim()
  .split(/\s+/);

/** Too alike to be told apart on a phone, so they are never choices of one question. */
export const TWIN_FLAGS = [
  ["id", "mc"],
  ["ro", "td"],
  ["lu", "nl"],
];

/** By the question that they answer. Each is the name of its icon, with spaces for hyphens. */
export const THINGS = [
  {
    text: msg("Which animal is this?"),
    names: `badger, bat, beaver, bison, camel, chipmunk, crocodile, deer, elephant, fox, giraffe, goat,
    gorilla, hedgehog, hippopotamus, kangaroo, koala, leopard, lion, llama, orangutan, otter, panda, rabbit, raccoon,
    rhinoceros, skunk, sloth, zebra`,
  },
  {
    text: msg("Which bird is this?"),
    names: "dodo, dove, duck, eagle, flamingo, owl, parrot, peacock, penguin, rooster, swan, turkey",
  },
  {
    text: msg("Which creature is this?"),
    names: `ant, butterfly, crab, cricket, dolphin, jellyfish, lobster, mosquito, octopus, scorpion,
    seal, shark, snail, spider, squid, turtle, whale, worm`,
  },
  {
    text: msg("Which fruit or vegetable is this?"),
    names: `avocado, banana, blueberries, broccoli, carrot, cherries, coconut, cucumber,
    garlic, grapes, kiwi fruit, lemon, mango, olive, onion, peach, pear, pineapple, potato, strawberry, tomato, watermelon`,
  },
  {
    text: msg("Which food is this?"),
    names: `bagel, burrito, croissant, cupcake, doughnut, dumpling, falafel, fondue, hamburger, pancakes,
    pizza, popcorn, pretzel, spaghetti, sushi, taco, waffle`,
  },
  {
    text: msg("Which instrument is this?"),
    names: "accordion, banjo, drum, flute, guitar, maracas, saxophone, trumpet, violin",
  },
  {
    text: msg("Which vehicle is this?"),
    names: `ambulance, bicycle, canoe, fire engine, helicopter, locomotive, motorcycle, rocket, sailboat,
    skateboard, speedboat, tractor`,
  },
  {
    text: msg("What is this?"),
    names: `abacus, anchor, axe, boomerang, broom, compass, hammer, kite, ladder, magnet, microscope, parachute,
    paperclip, scissors, screwdriver, stethoscope, telescope, thermometer, toothbrush, umbrella`,
  },
].map(({ text, names }) => ({ text, names: names.split(/,\s+/) }));

/** In `DRAWINGS_FOLDER`: by language, what each of the things is called. */
export const NAMES_FILE = "names.json";

/** Of a country's code or a thing's name, which it does not show. It stays the same, since rounds store it. */
export function fileNameOf(subject: string): string {
  return `${hash("sha256", `Pitstop's drawing of ${subject}`).slice(0, 16)}.svg`;
}
