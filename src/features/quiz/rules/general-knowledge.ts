// A hundred questions whose answers will not change. A language model wrote them.
import { seededRandom, shuffled } from "#kernel/random.ts";
import type { Question } from "./questions.ts";

/** Fixed, so that every process puts the choices in the same order. */
const random = seededRandom(100);

function choice(text: string, right: string, ...wrong: string[]): Question {
  const choices = shuffled([right, ...wrong], random);
  return { type: "choice", text, choices, correct: [choices.indexOf(right)] };
}

function every(text: string, right: string[], wrong: string[]): Question {
  const choices = shuffled([...right, ...wrong], random);
  const correct = right.map((each) => choices.indexOf(each)).sort();
  return { type: "choice", text, choices, correct, pickAll: true, seconds: 30 };
}

function claim(text: string, correct: boolean, explanation: string): Question {
  return { type: "truefalse", text, correct, explanation, seconds: 15 };
}

function typed(text: string, ...accepted: string[]): Question {
  return { type: "text", text, accepted, seconds: 30 };
}

function exact(text: string, correct: number): Question {
  return { type: "number", text, correct, tolerance: 0 };
}

function nearest(text: string, correct: number): Question {
  return { type: "number", text: `${text} The closer, the better.`, correct, seconds: 30 };
}

function order(text: string, ...choices: string[]): Question {
  return { type: "order", text, choices, seconds: 40 };
}

function pairs(text: string, sides: Record<string, string>): Question {
  return { type: "pairs", text, pairs: Object.entries(sides), seconds: 45 };
}

export const GENERAL_KNOWLEDGE: Question[] = [
  // Places
  choice("What is the capital of Australia?", "Canberra", "Sydney", "Melbourne", "Perth"),
  choice("Which is the largest ocean?", "Pacific", "Atlantic", "Indian", "Arctic"),
  choice("In which country is Machu Picchu?", "Peru", "Mexico", "Chile", "Bolivia"),
  choice("Which river flows through Vienna and Budapest?", "Danube", "Rhine", "Elbe", "Volga"),
  choice("In which country is Mount Kilimanjaro?", "Tanzania", "Kenya", "Ethiopia", "Uganda"),
  choice("Which is the deepest lake in the world?", "Baikal", "Superior", "Victoria", "Titicaca"),
  choice("Which strait lies between Spain and Morocco?", "Gibraltar", "Bosporus", "Hormuz", "Bering"),
  choice("In which country are the temples of Angkor?", "Cambodia", "Thailand", "Vietnam", "Laos"),
  choice("Which desert lies in northern Chile?", "Atacama", "Gobi", "Kalahari", "Mojave"),
  choice("In which country is the rock-cut city of Petra?", "Jordan", "Egypt", "Iran", "Tunisia"),
  every(
    "Which of these countries does the equator cross?",
    ["Ecuador", "Kenya", "Indonesia"],
    ["India", "Mexico"],
  ),
  claim(
    "Antarctica is a desert.",
    true,
    "So little snow falls there that it is the largest desert on Earth.",
  ),
  claim("The main language of Brazil is Spanish.", false, "It is Portuguese."),
  claim(
    "Istanbul lies on two continents.",
    true,
    "The Bosporus parts its European side from its Asian side.",
  ),
  typed("What is the capital of Canada?", "Ottawa"),
  typed("In which Indian city is the Taj Mahal?", "Agra"),
  typed("Which is the largest island in the Mediterranean?", "Sicily", "Sicilia"),
  order("Put these cities in order, from north to south.", "Oslo", "Berlin", "Rome", "Cairo"),
  order(
    "Put these continents in order of area, the largest first.",
    "Asia",
    "Africa",
    "South America",
    "Europe",
  ),
  pairs("Match each country with its capital.", {
    Portugal: "Lisbon",
    Kenya: "Nairobi",
    Vietnam: "Hanoi",
    Colombia: "Bogotá",
  }),

  // Space, physics and chemistry
  choice("Which is the largest planet in the solar system?", "Jupiter", "Saturn", "Neptune", "Earth"),
  choice("Which planet has the hottest surface?", "Venus", "Mercury", "Mars", "Earth"),
  choice("Which gas makes up most of the air?", "Nitrogen", "Oxygen", "Carbon dioxide", "Argon"),
  choice("Which element has the symbol Fe?", "Iron", "Lead", "Fluorine", "Tin"),
  choice("What is the unit of electrical resistance?", "Ohm", "Volt", "Watt", "Ampere"),
  choice("Which metal is liquid at room temperature?", "Mercury", "Zinc", "Sodium", "Nickel"),
  choice("Bronze is usually copper and which other metal?", "Tin", "Iron", "Silver", "Gold"),
  choice(
    "About how long does sunlight take to reach the Earth?",
    "8 minutes",
    "8 seconds",
    "80 minutes",
    "8 hours",
  ),
  choice("Which particle has a negative charge?", "Electron", "Proton", "Neutron", "Photon"),
  every("Which of these are noble gases?", ["Helium", "Neon", "Argon"], ["Hydrogen", "Chlorine"]),
  claim("Sound travels faster in water than in air.", true, "It is about four times as fast."),
  claim("The Moon makes its own light.", false, "It reflects the light of the Sun."),
  claim("Diamond and graphite are made of the same element.", true, "Both are carbon."),
  typed("Which element has the symbol Au?", "Gold"),
  typed("Which planet is called the Red Planet?", "Mars"),
  exact("At how many degrees Fahrenheit does water freeze?", 32),
  nearest("How many kilometres long is the equator?", 40_075),
  order("Put these planets in order, the nearest to the Sun first.", "Venus", "Mars", "Saturn", "Neptune"),
  order(
    "Put these colours in the order of the rainbow, from the outside in.",
    "Red",
    "Yellow",
    "Green",
    "Violet",
  ),
  pairs("Match each instrument with what it measures.", {
    Barometer: "Air pressure",
    Anemometer: "Wind speed",
    Hygrometer: "Humidity",
    Seismometer: "Earthquakes",
  }),

  // Living things
  choice("Which is the fastest animal on land?", "Cheetah", "Lion", "Greyhound", "Ostrich"),
  choice("Which organ makes insulin?", "Pancreas", "Liver", "Kidney", "Spleen"),
  choice("Which of these mammals lays eggs?", "Platypus", "Otter", "Armadillo", "Koala"),
  choice(
    "Which is the longest bone in the human body?",
    "Thigh bone",
    "Shin bone",
    "Collarbone",
    "Upper arm bone",
  ),
  choice("Which gas do plants take in to make sugar?", "Carbon dioxide", "Oxygen", "Nitrogen", "Methane"),
  choice("Saffron comes from which flower?", "Crocus", "Orchid", "Tulip", "Marigold"),
  choice("Where do wild lemurs live?", "Madagascar", "Borneo", "Sri Lanka", "Tasmania"),
  choice("A lack of which vitamin causes scurvy?", "Vitamin C", "Vitamin A", "Vitamin D", "Vitamin K"),
  every("Which of these are mammals?", ["Dolphin", "Bat"], ["Shark", "Penguin", "Turtle"]),
  claim("An octopus has three hearts.", true, "Two pump blood through the gills, and one through the body."),
  claim("Spiders are insects.", false, "They are arachnids, with eight legs. Insects have six."),
  claim("A camel's hump is full of water.", false, "It stores fat."),
  typed("Which plant makes up nearly all of a giant panda's food?", "Bamboo"),
  typed("Which tree grows from an acorn?", "Oak", "An oak", "The oak", "Oak tree", "An oak tree"),
  exact("How many chambers does the human heart have?", 4),
  nearest("How many bones does an adult human usually have?", 206),
  pairs("Match each animal with its young.", {
    Kangaroo: "Joey",
    Swan: "Cygnet",
    Horse: "Foal",
    Goat: "Kid",
  }),

  // History
  choice(
    "Who was the first person in space?",
    "Yuri Gagarin",
    "Neil Armstrong",
    "John Glenn",
    "Valentina Tereshkova",
  ),
  choice("Which volcano buried Pompeii?", "Vesuvius", "Etna", "Stromboli", "Santorini"),
  choice(
    "Who led the first expedition to reach the South Pole?",
    "Roald Amundsen",
    "Robert Scott",
    "Ernest Shackleton",
    "James Cook",
  ),
  choice("Who discovered penicillin?", "Alexander Fleming", "Louis Pasteur", "Marie Curie", "Edward Jenner"),
  choice("Whose capital was Tenochtitlan?", "The Aztecs", "The Incas", "The Maya", "The Olmecs"),
  choice("Where was paper invented?", "China", "Greece", "Persia", "Italy"),
  choice(
    "Who became president of South Africa in 1994?",
    "Nelson Mandela",
    "Desmond Tutu",
    "Kofi Annan",
    "Thabo Mbeki",
  ),
  claim(
    "Cleopatra lived closer in time to the first Moon landing than to the building of the Great Pyramid.",
    true,
    "She died in 30 BC. The pyramid was about 2,500 years old by then.",
  ),
  claim(
    "The Statue of Liberty was a gift from Britain.",
    false,
    "It came from France, and was unveiled in 1886.",
  ),
  typed(
    "Which liner hit an iceberg and sank on its first voyage, in 1912?",
    "Titanic",
    "The Titanic",
    "RMS Titanic",
  ),
  nearest("In which year did the Berlin Wall fall?", 1989),
  nearest("In which year was the Bastille stormed?", 1789),
  order(
    "Put these inventions in order, the earliest first.",
    "Printing press",
    "Steam locomotive",
    "Telephone",
    "Television",
  ),

  // The arts and words
  choice(
    "Who painted The Starry Night?",
    "Vincent van Gogh",
    "Claude Monet",
    "Pablo Picasso",
    "Paul Gauguin",
  ),
  choice("Who composed the violin concertos called The Four Seasons?", "Vivaldi", "Mozart", "Bach", "Chopin"),
  choice("Who wrote Pride and Prejudice?", "Jane Austen", "Emily Brontë", "Virginia Woolf", "George Eliot"),
  choice("Of which country is Hamlet the prince?", "Denmark", "Norway", "Scotland", "Sweden"),
  choice("From which city did the Beatles come?", "Liverpool", "London", "Manchester", "Dublin"),
  choice("Who is the Greek god of the sea?", "Poseidon", "Apollo", "Hermes", "Ares"),
  choice("What does Don Quixote take for giants?", "Windmills", "Trees", "Towers", "Haystacks"),
  claim(
    "Frankenstein is the name of the monster in Mary Shelley's novel.",
    false,
    "It is the name of the man who makes it.",
  ),
  typed("What is the Japanese art of folding paper called?", "Origami"),
  typed("What is the last letter of the Greek alphabet?", "Omega", "Ω"),
  nearest("How many keys does a standard piano have?", 88),
  order(
    "Put these instruments in order, from the highest to the lowest.",
    "Violin",
    "Viola",
    "Cello",
    "Double bass",
  ),
  pairs("Match each work with its artist.", {
    "Mona Lisa": "Leonardo",
    Guernica: "Picasso",
    "The Night Watch": "Rembrandt",
    "The Great Wave": "Hokusai",
  }),
  pairs("Match each thank-you with its language.", {
    Merci: "French",
    Danke: "German",
    Grazie: "Italian",
    Arigatō: "Japanese",
  }),

  // Numbers, games and food
  choice("Which chess piece moves in the shape of an L?", "Knight", "Bishop", "Rook", "Queen"),
  choice("Which city held the first modern Olympic Games?", "Athens", "Paris", "London", "Rome"),
  choice(
    "Which country won the first football World Cup, in 1930?",
    "Uruguay",
    "Brazil",
    "Italy",
    "Argentina",
  ),
  choice("In which sport is a shuttlecock used?", "Badminton", "Squash", "Lacrosse", "Polo"),
  choice("What is hummus mostly made of?", "Chickpeas", "Lentils", "Almonds", "Potatoes"),
  choice("Which number is the Roman numeral L?", "50", "5", "100", "500"),
  every("Which of these numbers are prime?", ["2", "17", "31"], ["21", "51"]),
  claim(
    "The opposite faces of a standard die add up to seven.",
    true,
    "1 faces 6, 2 faces 5, and 3 faces 4.",
  ),
  claim("Peanuts grow on trees.", false, "They ripen underground, on a plant of the pea family."),
  typed("Which fruit is guacamole mostly made of?", "Avocado", "Avocados", "An avocado", "The avocado"),
  exact("How many light and dark squares does a chessboard have in all?", 64),
  exact("How many degrees do the angles of a flat triangle add up to?", 180),
  exact("How many edges does a cube have?", 12),
  nearest("How many minutes are there in a week?", 10_080),
  order("Put these poker hands in order, the weakest first.", "Two pair", "Straight", "Flush", "Full house"),
  pairs("Match each dish with its country.", {
    Paella: "Spain",
    Kimchi: "Korea",
    Goulash: "Hungary",
    Pho: "Vietnam",
  }),
];
