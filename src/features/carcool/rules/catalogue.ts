import { brandKeyOf, nameKey, sortedNames } from "./names.ts";

/** Best-known models, for when vPIC cannot be asked or does not know the brand. */
const CATALOGUE: Record<string, string> = {
  Acura: "Integra, Legend, MDX, NSX, RDX, RSX, TL, TLX",
  "Alfa Romeo": "156, 4C, Giulia, Giulietta, GTV, MiTo, Spider, Stelvio, Tonale",
  Alpine: "A110, A290, A310",
  "Aston Martin": "DB5, DB9, DB11, DB12, DBS, DBX, Rapide, Vanquish, Vantage",
  Audi: "A1, A3, A4, A5, A6, A8, e-tron GT, Q3, Q5, Q7, Quattro, R8, RS3, RS6, S4, TT",
  Bentley: "Arnage, Bentayga, Continental GT, Flying Spur, Mulsanne",
  BMW: "1 Series, 3 Series, 5 Series, 7 Series, i3, i4, i8, M2, M3, M4, M5, X1, X3, X5, Z3, Z4",
  Bugatti: "Chiron, EB110, Veyron",
  Buick: "Enclave, Encore, Grand National, LeSabre, Regal, Riviera",
  BYD: "Atto 3, Dolphin, Han, Seal",
  Cadillac: "CT5, CTS-V, DeVille, Eldorado, Escalade, Lyriq, XT5",
  Chevrolet: "Bel Air, Bolt, Camaro, Corvette, Equinox, Impala, Malibu, Silverado, Suburban, Tahoe",
  Chrysler: "300, Crossfire, Pacifica, PT Cruiser, Voyager",
  Citroën: "2CV, Ami, Berlingo, C3, C4, CX, DS, SM",
  Cupra: "Born, Formentor, Leon",
  Dacia: "Duster, Jogger, Logan, Sandero, Spring",
  Dodge: "Challenger, Charger, Dart, Durango, Grand Caravan, Viper",
  Ferrari: "296 GTB, 458 Italia, 488 GTB, 812 Superfast, Enzo, F355, F40, LaFerrari, Roma, Testarossa",
  Fiat: "124 Spider, 500, Multipla, Panda, Punto, Tipo, Uno",
  Ford: "Bronco, Escort, Explorer, F-150, Fiesta, Focus, GT, Kuga, Mondeo, Mustang, Puma, Ranger, Transit",
  Genesis: "G70, G80, G90, GV60, GV70, GV80",
  GMC: "Acadia, Canyon, Hummer EV, Sierra, Yukon",
  Honda: "Accord, Civic, Civic Type R, CR-V, Fit, HR-V, Jazz, NSX, Odyssey, Pilot, Prelude, S2000",
  Hyundai: "Elantra, i10, i20, i30, Ioniq 5, Kona, Santa Fe, Sonata, Tucson",
  Infiniti: "G35, Q50, Q60, QX60, QX80",
  Jaguar: "E-Type, F-Pace, F-Type, I-Pace, XE, XF, XJ, XK",
  Jeep: "Cherokee, Compass, Gladiator, Grand Cherokee, Renegade, Wrangler",
  Kia: "Ceed, EV6, EV9, Niro, Picanto, Sorento, Soul, Sportage, Stinger, Telluride",
  Koenigsegg: "Agera, CCX, Jesko, Regera",
  Lamborghini: "Aventador, Countach, Diablo, Gallardo, Huracán, Miura, Murciélago, Urus",
  Lancia: "Delta, Fulvia, Stratos, Ypsilon",
  "Land Rover": "Defender, Discovery, Freelander, Range Rover, Range Rover Evoque, Range Rover Sport",
  Lexus: "ES, GX, IS, LC, LFA, LS, NX, RX",
  Lincoln: "Aviator, Continental, Navigator, Town Car",
  Lotus: "Elan, Elise, Emira, Esprit, Evora, Exige",
  Maserati: "Ghibli, GranTurismo, Levante, MC20, Quattroporte",
  Mazda: "CX-30, CX-5, Mazda2, Mazda3, Mazda6, MX-5, RX-7, RX-8",
  McLaren: "570S, 720S, Artura, F1, P1, Senna",
  "Mercedes-Benz": "190E, A-Class, AMG GT, C-Class, CLA, E-Class, G-Class, GLC, GLE, S-Class, SL, Sprinter",
  MG: "Cyberster, MG4, MGB, Midget, ZS",
  MINI: "Clubman, Cooper, Cooper S, Countryman",
  Mitsubishi: "3000GT, Colt, Eclipse, L200, Lancer Evolution, Outlander, Pajero",
  Nissan: "350Z, 370Z, Altima, GT-R, Juke, Leaf, Micra, Qashqai, Rogue, Silvia, Skyline",
  Opel: "Astra, Corsa, Insignia, Kadett, Manta, Mokka, Zafira",
  Peugeot: "106, 205, 206, 208, 2008, 308, 3008, 504, 508",
  Polestar: "1, 2, 3, 4",
  Pontiac: "Aztek, Fiero, Firebird, GTO, Solstice",
  Porsche: "356, 911, 918 Spyder, 928, 944, Boxster, Carrera GT, Cayenne, Cayman, Macan, Panamera, Taycan",
  Ram: "1500, 2500, 3500, ProMaster",
  Renault: "4, 5, Captur, Clio, Espace, Kangoo, Mégane, Scénic, Twingo, Zoe",
  Rivian: "R1S, R1T",
  "Rolls-Royce": "Cullinan, Dawn, Ghost, Phantom, Silver Shadow, Spectre, Wraith",
  Saab: "9-3, 9-5, 900, 9000",
  SEAT: "Arona, Ateca, Ibiza, Leon",
  Škoda: "Enyaq, Fabia, Kodiaq, Octavia, Superb, Yeti",
  Subaru: "BRZ, Crosstrek, Forester, Impreza, Legacy, Outback, WRX",
  Suzuki: "Alto, Cappuccino, Ignis, Jimny, Swift, Vitara",
  Tesla: "Cybertruck, Model 3, Model S, Model X, Model Y, Roadster",
  Toyota:
    "4Runner, Camry, Celica, Corolla, GR86, Hilux, Land Cruiser, MR2, Prius, RAV4, Supra, Tacoma, Yaris",
  Volkswagen: "Beetle, Golf, Golf GTI, ID.3, ID.4, Jetta, Passat, Polo, Tiguan, Transporter",
  Volvo: "240, 850, EX30, P1800, S60, V60, V70, XC40, XC60, XC90",
};

export const BRANDS = Object.keys(CATALOGUE);
const BRANDS_BY_KEY = new Map(BRANDS.map((brand) => [nameKey(brand), brand]));

/** The catalogue's spelling of a brand or of its short form. */
export function knownBrand(brand: string): string | undefined {
  return BRANDS_BY_KEY.get(brandKeyOf(brand));
}

export function builtInModels(brand: string): string[] {
  const known = knownBrand(brand);
  return known ? sortedNames(CATALOGUE[known]?.split(", ") ?? []) : [];
}
