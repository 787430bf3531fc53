import { type ReactNode, useState } from "react";
import { t } from "#platform/public/ui.ts";
import type { CarView } from "../contract.ts";
import { drawingOf } from "../drawing.ts";
import { fullName } from "../rules/names.ts";
import classes from "./carcool.module.css";

export function thumbnail(url: string): string {
  return `${url}/thumbnail`;
}

/** A photo of the car, or else a drawing. */
export function CarPhoto({ car, photo = car.image[0] }: { car: CarView; photo?: string }): ReactNode {
  const src = photo ? thumbnail(photo) : drawingOf(car);
  return <img className={classes.photo} data-drawn={!photo} src={src} alt="" loading="lazy" />;
}

export function Gallery({ car, photos }: { car: CarView; photos: string[] }): ReactNode {
  const [chosen, setChosen] = useState("");
  const shown = photos.includes(chosen) ? chosen : photos[0];
  return (
    <div className={classes.gallery}>
      {shown ? (
        <a href={shown} target="_blank" rel="noreferrer">
          <img
            className={classes.large}
            src={shown}
            alt={t("The {car}, at full size", { car: fullName(car) })}
          />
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
              aria-label={t("Photo {number}", { number: at + 1 })}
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
