import { pick, type Random } from "#kernel/random.ts";

/** The first words and the second words of names. None says anything of a body, a mind or an origin that a child could be teased with. */
type Words = [first: string, second: string];

const ENGLISH: Words = [
  `Amber Bold Brave Breezy Bright Calm Cheery Clever Cosmic Daring Dashing Eager Epic Fearless
      Gentle Golden Happy Jazzy Jolly Keen Kind Lively Lucky Lunar Magic Merry Mighty Nimble Noble
      Plucky Polar Rapid Royal Silver Snappy Solar Sunny Swift Turbo Zippy`,
  `Alpaca Badger Bear Bison Cheetah Condor Dingo Dragon Eagle Falcon Finch Gazelle Hawk
      Hedgehog Heron Husky Ibis Jaguar Kestrel Koala Lemur Leopard Llama Lynx Marten Meerkat
      Narwhal Ocelot Orca Otter Panda Panther Parrot Phoenix Puffin Raven Robin Tiger Toucan Zebra`,
];

/** Their animals are all masculine nouns, so that any adjective agrees. */
const OTHER_LANGUAGES: Record<string, Words> = {
  de: [
    `Mutiger Flinker Kluger Schlauer Froher Heiterer Munterer Tapferer Kühner Goldener Silberner
      Sonniger Ruhiger Sanfter Schneller Starker Wacher Weiser Edler Fairer Freier Flotter Fixer
      Pfiffiger Lustiger Netter Treuer Cooler Magischer Kosmischer Rasanter Cleverer Epischer
      Eifriger Stolzer Genialer`,
    `Adler Bär Biber Bison Dachs Delfin Dingo Drache Elch Falke Fink Fuchs Gepard Habicht Hirsch
      Husky Igel Jaguar Koala Kolibri Kondor Kranich Lemur Leopard Luchs Marder Narwal Orca Otter
      Panda Panther Phönix Puma Rabe Tiger Tukan`,
  ],
  es: [
    `Lince Tigre Puma Jaguar Halcón Cóndor Koala Panda Tucán Delfín Castor Bisonte Dragón Fénix
      Erizo Lémur Leopardo Guepardo Ocelote Narval Colibrí Tejón Dingo Husky Alce Reno Búho
      Gorrión Canguro Quetzal Pelícano Albatros Jilguero Cisne León Lobo`,
    `Alegre Amable Audaz Ágil Astuto Brillante Cósmico Dorado Épico Feliz Fiel Genial Gentil
      Heroico Intrépido Jovial Leal Libre Listo Lunar Mágico Noble Plateado Polar Rápido Real
      Risueño Sabio Sereno Solar Tenaz Turbo Valiente Veloz Radiante Estelar`,
  ],
  fr: [
    `Aigle Bison Castor Colibri Condor Cygne Dauphin Dingo Dragon Élan Faucon Fennec Guépard
      Hérisson Héron Hibou Husky Ibis Jaguar Koala Lama Léopard Lion Loup Lynx Narval Ocelot Ours
      Panda Phénix Pinson Puma Renard Tigre Toucan Zèbre`,
    `Agile Aimable Argenté Astucieux Audacieux Brave Brillant Calme Chanceux Cosmique Doré Épique
      Fidèle Futé Génial Habile Hardi Héroïque Intrépide Jovial Joyeux Libre Loyal Lunaire Magique
      Malin Noble Polaire Radieux Rapide Royal Sage Serein Solaire Turbo Vaillant`,
  ],
  "pt-BR": [
    `Bisão Canguru Castor Cisne Coala Colibri Condor Dingo Dragão Esquilo Falcão Furão Gavião
      Golfinho Guepardo Husky Jabuti Jacaré Jaguar Leão Lêmure Leopardo Lince Lobo Narval Ouriço
      Panda Pelicano Pinguim Puma Quati Sabiá Tamanduá Tatu Tigre Tucano`,
    `Ágil Alegre Amigo Astuto Audaz Brilhante Calmo Cósmico Criativo Dourado Épico Esperto
      Estelar Feliz Fiel Genial Gentil Heroico Leal Ligeiro Livre Lunar Mágico Nobre Polar
      Prateado Radiante Rápido Real Risonho Sábio Sereno Solar Turbo Valente Veloz`,
  ],
};

/** Each language has well over a thousand: more than a room holds. */
export function friendlyName(random: Random, language = ""): string {
  return (OTHER_LANGUAGES[language] ?? ENGLISH).map((words) => pick(words.split(/\s+/), random)).join(" ");
}
