import { type ReactNode, useState } from "react";
import { type Body, lookFor, pictureUrl } from "#platform/public/shared.ts";
import type { CarView } from "../contract.ts";
import { fullName } from "../rules/names.ts";
import classes from "./carcool.module.css";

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

export function thumbnail(url: string): string {
  return `${url}/thumbnail`;
}

/** A photo of the car, or else a drawing. */
export function CarPhoto({ car, photo = car.image[0] }: { car: CarView; photo?: string }): ReactNode {
  const src = photo
    ? thumbnail(photo)
    : pictureUrl(lookFor(fullName(car), { body: bodyOf(car), decal: "plain" }));
  return <img className={classes.photo} data-drawn={!photo} src={src} alt="" loading="lazy" />;
}

export function Gallery({ car, photos }: { car: CarView; photos: string[] }): ReactNode {
  const [chosen, setChosen] = useState("");
  const shown = photos.includes(chosen) ? chosen : photos[0];
  return (
    <div className={classes.gallery}>
      {shown ? (
        <a href={shown} target="_blank" rel="noreferrer">
          <img className={classes.large} src={shown} alt={`The ${fullName(car)}, at full size`} />
        </a>
      ) : (
        <CarPhoto car={car} photo="" />
      )}
      {photos.length > 1 && (
        <div>
          {photos.map((photo, at) => (
            <button
              key={photo}
              type="button"
              aria-label={`Photo ${at + 1}`}
              aria-pressed={photo === shown}
              onClick={() => setChosen(photo)}
            >
              <CarPhoto car={car} photo={photo} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
