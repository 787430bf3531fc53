// A hundred questions whose answers will not change. A language model wrote them.
import { msg } from "#kernel/messages.ts";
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
  return { type: "number", text, correct, seconds: 30 };
}

function order(text: string, ...choices: string[]): Question {
  return { type: "order", text, choices, seconds: 40 };
}

function pairs(text: string, ...sides: [string, string][]): Question {
  return { type: "pairs", text, pairs: sides, seconds: 45 };
}

const GENERAL_KNOWLEDGE: Question[] = [
  // Places
  choice(
    msg("What is the capital of Australia?"),
    msg("Canberra"),
    msg("Sydney"),
    msg("Melbourne"),
    msg("Perth"),
  ),
  choice(
    msg("Which is the largest ocean?"),
    msg("ocean|Pacific"),
    msg("ocean|Atlantic"),
    msg("ocean|Indian"),
    msg("ocean|Arctic"),
  ),
  choice(msg("In which country is Machu Picchu?"), msg("Peru"), msg("Mexico"), msg("Chile"), msg("Bolivia")),
  choice(
    msg("Which river flows through Vienna and Budapest?"),
    msg("Danube"),
    msg("Rhine"),
    msg("Elbe"),
    msg("Volga"),
  ),
  choice(
    msg("In which country is Mount Kilimanjaro?"),
    msg("Tanzania"),
    msg("Kenya"),
    msg("Ethiopia"),
    msg("Uganda"),
  ),
  choice(
    msg("Which is the deepest lake in the world?"),
    msg("Baikal"),
    msg("lake|Superior"),
    msg("lake|Victoria"),
    msg("Titicaca"),
  ),
  choice(
    msg("Which strait lies between Spain and Morocco?"),
    msg("Gibraltar"),
    msg("Bosporus"),
    msg("Hormuz"),
    msg("Bering"),
  ),
  choice(
    msg("In which country are the temples of Angkor?"),
    msg("Cambodia"),
    msg("Thailand"),
    msg("Vietnam"),
    msg("Laos"),
  ),
  choice(
    msg("Which desert lies in northern Chile?"),
    msg("Atacama"),
    msg("Gobi"),
    msg("Kalahari"),
    msg("Mojave"),
  ),
  choice(
    msg("In which country is the rock-cut city of Petra?"),
    msg("country|Jordan"),
    msg("Egypt"),
    msg("Iran"),
    msg("Tunisia"),
  ),
  every(
    msg("Which of these countries does the equator cross?"),
    [msg("Ecuador"), msg("Kenya"), msg("Indonesia")],
    [msg("India"), msg("Mexico")],
  ),
  claim(
    msg("Antarctica is a desert."),
    true,
    msg("So little snow falls there that it is the largest desert on Earth."),
  ),
  claim(msg("The main language of Brazil is Spanish."), false, msg("It is Portuguese.")),
  claim(
    msg("Istanbul lies on two continents."),
    true,
    msg("The Bosporus parts its European side from its Asian side."),
  ),
  typed(msg("What is the capital of Canada?"), msg("Ottawa")),
  typed(msg("In which Indian city is the Taj Mahal?"), msg("Agra")),
  typed(msg("Which is the largest island in the Mediterranean?"), msg("Sicily"), "Sicilia"),
  order(
    msg("Put these cities in order, from north to south."),
    msg("Oslo"),
    msg("Berlin"),
    msg("Rome"),
    msg("Cairo"),
  ),
  order(
    msg("Put these continents in order of area, the largest first."),
    msg("Asia"),
    msg("Africa"),
    msg("South America"),
    msg("Europe"),
  ),
  pairs(
    msg("Match each country with its capital."),
    [msg("Portugal"), msg("Lisbon")],
    [msg("Kenya"), msg("Nairobi")],
    [msg("Vietnam"), msg("Hanoi")],
    [msg("Colombia"), msg("Bogotá")],
  ),

  // Space, physics and chemistry
  choice(
    msg("Which is the largest planet in the solar system?"),
    msg("Jupiter"),
    msg("Saturn"),
    msg("Neptune"),
    msg("planet|Earth"),
  ),
  choice(
    msg("Which planet has the hottest surface?"),
    msg("Venus"),
    msg("planet|Mercury"),
    msg("Mars"),
    msg("planet|Earth"),
  ),
  choice(
    msg("Which gas makes up most of the air?"),
    msg("Nitrogen"),
    msg("Oxygen"),
    msg("Carbon dioxide"),
    msg("Argon"),
  ),
  choice(
    msg("Which element has the symbol Fe?"),
    msg("metal|Iron"),
    msg("metal|Lead"),
    msg("Fluorine"),
    msg("metal|Tin"),
  ),
  choice(
    msg("What is the unit of electrical resistance?"),
    msg("Ohm"),
    msg("Volt"),
    msg("Watt"),
    msg("Ampere"),
  ),
  choice(
    msg("Which metal is liquid at room temperature?"),
    msg("metal|Mercury"),
    msg("Zinc"),
    msg("Sodium"),
    msg("Nickel"),
  ),
  choice(
    msg("Bronze is usually copper and which other metal?"),
    msg("metal|Tin"),
    msg("metal|Iron"),
    msg("Silver"),
    msg("Gold"),
  ),
  choice(
    msg("About how long does sunlight take to reach the Earth?"),
    msg("8 minutes"),
    msg("8 seconds"),
    msg("80 minutes"),
    msg("8 hours"),
  ),
  choice(
    msg("Which particle has a negative charge?"),
    msg("Electron"),
    msg("Proton"),
    msg("Neutron"),
    msg("Photon"),
  ),
  every(
    msg("Which of these are noble gases?"),
    [msg("Helium"), msg("Neon"), msg("Argon")],
    [msg("Hydrogen"), msg("Chlorine")],
  ),
  claim(msg("Sound travels faster in water than in air."), true, msg("It is about four times as fast.")),
  claim(msg("The Moon makes its own light."), false, msg("It reflects the light of the Sun.")),
  claim(msg("Diamond and graphite are made of the same element."), true, msg("Both are carbon.")),
  typed(msg("Which element has the symbol Au?"), msg("Gold")),
  typed(msg("Which planet is called the Red Planet?"), msg("Mars")),
  exact(msg("At how many degrees Fahrenheit does water freeze?"), 32),
  nearest(msg("How many kilometres long is the equator? The closer, the better."), 40_075),
  order(
    msg("Put these planets in order, the nearest to the Sun first."),
    msg("Venus"),
    msg("Mars"),
    msg("Saturn"),
    msg("Neptune"),
  ),
  order(
    msg("Put these colours in the order of the rainbow, from the outside in."),
    msg("Red"),
    msg("Yellow"),
    msg("Green"),
    msg("colour|Violet"),
  ),
  pairs(
    msg("Match each instrument with what it measures."),
    [msg("Barometer"), msg("Air pressure")],
    [msg("Anemometer"), msg("Wind speed")],
    [msg("Hygrometer"), msg("Humidity")],
    [msg("Seismometer"), msg("Earthquakes")],
  ),

  // Living things
  choice(
    msg("Which is the fastest animal on land?"),
    msg("Cheetah"),
    msg("Lion"),
    msg("Greyhound"),
    msg("Ostrich"),
  ),
  choice(msg("Which organ makes insulin?"), msg("Pancreas"), msg("Liver"), msg("Kidney"), msg("Spleen")),
  choice(
    msg("Which of these mammals lays eggs?"),
    msg("Platypus"),
    msg("Otter"),
    msg("Armadillo"),
    msg("Koala"),
  ),
  choice(
    msg("Which is the longest bone in the human body?"),
    msg("Thigh bone"),
    msg("Shin bone"),
    msg("Collarbone"),
    msg("Upper arm bone"),
  ),
  choice(
    msg("Which gas do plants take in to make sugar?"),
    msg("Carbon dioxide"),
    msg("Oxygen"),
    msg("Nitrogen"),
    msg("Methane"),
  ),
  choice(
    msg("Saffron comes from which flower?"),
    msg("Crocus"),
    msg("Orchid"),
    msg("Tulip"),
    msg("Marigold"),
  ),
  choice(
    msg("Where do wild lemurs live?"),
    msg("Madagascar"),
    msg("Borneo"),
    msg("Sri Lanka"),
    msg("Tasmania"),
  ),
  choice(
    msg("A lack of which vitamin causes scurvy?"),
    msg("Vitamin C"),
    msg("Vitamin A"),
    msg("Vitamin D"),
    msg("Vitamin K"),
  ),
  every(
    msg("Which of these are mammals?"),
    [msg("Dolphin"), msg("animal|Bat")],
    [msg("Shark"), msg("Penguin"), msg("Turtle")],
  ),
  claim(
    msg("An octopus has three hearts."),
    true,
    msg("Two pump blood through the gills, and one through the body."),
  ),
  claim(msg("Spiders are insects."), false, msg("They are arachnids, with eight legs. Insects have six.")),
  claim(msg("A camel's hump is full of water."), false, msg("It stores fat.")),
  typed(msg("Which plant makes up nearly all of a giant panda's food?"), msg("Bamboo")),
  typed(
    msg("Which tree grows from an acorn?"),
    msg("Oak"),
    msg("An oak"),
    msg("The oak"),
    msg("Oak tree"),
    msg("An oak tree"),
  ),
  exact(msg("How many chambers does the human heart have?"), 4),
  nearest(msg("How many bones does an adult human usually have? The closer, the better."), 206),
  pairs(
    msg("Match each animal with its young."),
    [msg("Frog"), msg("Tadpole")],
    [msg("Butterfly"), msg("Caterpillar")],
    [msg("Horse"), msg("Foal")],
    [msg("Sheep"), msg("Lamb")],
  ),

  // History
  choice(
    msg("Who was the first person in space?"),
    msg("Yuri Gagarin"),
    msg("Neil Armstrong"),
    msg("John Glenn"),
    msg("Valentina Tereshkova"),
  ),
  choice(
    msg("Which volcano buried Pompeii?"),
    msg("Vesuvius"),
    msg("Etna"),
    msg("Stromboli"),
    msg("Santorini"),
  ),
  choice(
    msg("Who led the first expedition to reach the South Pole?"),
    msg("Roald Amundsen"),
    msg("Robert Scott"),
    msg("Ernest Shackleton"),
    msg("James Cook"),
  ),
  choice(
    msg("Who discovered penicillin?"),
    msg("Alexander Fleming"),
    msg("Louis Pasteur"),
    msg("Marie Curie"),
    msg("Edward Jenner"),
  ),
  choice(
    msg("Whose capital was Tenochtitlan?"),
    msg("The Aztecs"),
    msg("The Incas"),
    msg("The Maya"),
    msg("The Olmecs"),
  ),
  choice(msg("Where was paper invented?"), msg("China"), msg("Greece"), msg("Persia"), msg("Italy")),
  choice(
    msg("Who became president of South Africa in 1994?"),
    msg("Nelson Mandela"),
    msg("Desmond Tutu"),
    msg("Kofi Annan"),
    msg("Thabo Mbeki"),
  ),
  claim(
    msg(
      "Cleopatra lived closer in time to the first Moon landing than to the building of the Great Pyramid.",
    ),
    true,
    msg("She died in 30 BC. The pyramid was about 2,500 years old by then."),
  ),
  claim(
    msg("The Statue of Liberty was a gift from Britain."),
    false,
    msg("It came from France, and was unveiled in 1886."),
  ),
  typed(
    msg("Which liner hit an iceberg and sank on its first voyage, in 1912?"),
    msg("Titanic"),
    msg("The Titanic"),
    "RMS Titanic",
  ),
  nearest(msg("In which year did the Berlin Wall fall? The closer, the better."), 1989),
  nearest(msg("In which year was the Bastille stormed? The closer, the better."), 1789),
  order(
    msg("Put these inventions in order, the earliest first."),
    msg("Printing press"),
    msg("Steam locomotive"),
    msg("Telephone"),
    msg("Television"),
  ),

  // The arts and words
  choice(
    msg("Who painted The Starry Night?"),
    msg("Vincent van Gogh"),
    msg("Claude Monet"),
    msg("Pablo Picasso"),
    msg("Paul Gauguin"),
  ),
  choice(
    msg("Who composed the violin concertos called The Four Seasons?"),
    msg("Vivaldi"),
    msg("Mozart"),
    msg("Bach"),
    msg("Chopin"),
  ),
  choice(
    msg("Who wrote Pride and Prejudice?"),
    msg("Jane Austen"),
    msg("Emily Brontë"),
    msg("Virginia Woolf"),
    msg("George Eliot"),
  ),
  choice(
    msg("Of which country is Hamlet the prince?"),
    msg("Denmark"),
    msg("Norway"),
    msg("Scotland"),
    msg("Sweden"),
  ),
  choice(
    msg("From which city did the Beatles come?"),
    msg("Liverpool"),
    msg("London"),
    msg("Manchester"),
    msg("Dublin"),
  ),
  choice(msg("Who is the Greek god of the sea?"), msg("Poseidon"), msg("Apollo"), msg("Hermes"), msg("Ares")),
  choice(
    msg("What does Don Quixote take for giants?"),
    msg("Windmills"),
    msg("Trees"),
    msg("Towers"),
    msg("Haystacks"),
  ),
  claim(
    msg("Frankenstein is the name of the monster in Mary Shelley's novel."),
    false,
    msg("It is the name of the man who makes it."),
  ),
  typed(msg("What is the Japanese art of folding paper called?"), msg("Origami")),
  typed(msg("What is the last letter of the Greek alphabet?"), msg("Omega"), "Ω"),
  nearest(msg("How many keys does a standard piano have? The closer, the better."), 88),
  order(
    msg("Put these instruments in order, from the highest to the lowest."),
    msg("Violin"),
    msg("instrument|Viola"),
    msg("Cello"),
    msg("Double bass"),
  ),
  pairs(
    msg("Match each work with its artist."),
    [msg("Mona Lisa"), msg("Leonardo")],
    [msg("Guernica"), msg("Picasso")],
    [msg("The Night Watch"), msg("Rembrandt")],
    [msg("The Great Wave"), msg("Hokusai")],
  ),
  pairs(
    msg("Match each thank-you with its language."),
    ["Merci", msg("language|French")],
    ["Danke", msg("language|German")],
    ["Grazie", msg("language|Italian")],
    ["Arigatō", msg("language|Japanese")],
  ),

  // Numbers, games and food
  choice(
    msg("Which chess piece moves in the shape of an L?"),
    msg("chess|Knight"),
    msg("chess|Bishop"),
    msg("chess|Rook"),
    msg("chess|Queen"),
  ),
  choice(
    msg("Which city held the first modern Olympic Games?"),
    msg("Athens"),
    msg("Paris"),
    msg("London"),
    msg("Rome"),
  ),
  choice(
    msg("Which country won the first football World Cup, in 1930?"),
    msg("Uruguay"),
    msg("Brazil"),
    msg("Italy"),
    msg("Argentina"),
  ),
  choice(
    msg("In which sport is a shuttlecock used?"),
    msg("Badminton"),
    msg("sport|Squash"),
    msg("Lacrosse"),
    msg("sport|Polo"),
  ),
  choice(
    msg("What is hummus mostly made of?"),
    msg("Chickpeas"),
    msg("Lentils"),
    msg("Almonds"),
    msg("Potatoes"),
  ),
  choice(msg("Which number is the Roman numeral L?"), "50", "5", "100", "500"),
  every(msg("Which of these numbers are prime?"), ["2", "17", "31"], ["21", "51"]),
  claim(
    msg("The opposite faces of a standard die add up to seven."),
    true,
    msg("1 faces 6, 2 faces 5, and 3 faces 4."),
  ),
  claim(msg("Peanuts grow on trees."), false, msg("They ripen underground, on a plant of the pea family.")),
  typed(
    msg("Which fruit is guacamole mostly made of?"),
    msg("Avocado"),
    msg("Avocados"),
    msg("An avocado"),
    msg("The avocado"),
  ),
  exact(msg("How many light and dark squares does a chessboard have in all?"), 64),
  exact(msg("How many degrees do the angles of a flat triangle add up to?"), 180),
  exact(msg("How many edges does a cube have?"), 12),
  nearest(msg("How many minutes are there in a week? The closer, the better."), 10_080),
  order(
    msg("Put these poker hands in order, the weakest first."),
    msg("poker|Two pair"),
    msg("poker|Straight"),
    msg("poker|Flush"),
    msg("poker|Full house"),
  ),
  pairs(
    msg("Match each dish with its country."),
    [msg("Paella"), msg("Spain")],
    [msg("Kimchi"), msg("Korea")],
    [msg("Goulash"), msg("Hungary")],
    [msg("Pho"), msg("Vietnam")],
  ),
];

/** Only for these questions: a member's text is never a message. */
function translated(question: Question, t: (marked: string) => string): Question {
  const each = { ...question, text: t(question.text) };
  if (each.explanation) each.explanation = t(each.explanation);
  if (each.type === "choice" || each.type === "order") each.choices = each.choices.map((choice) => t(choice));
  if (each.type === "text") each.accepted = [...new Set(each.accepted.map((answer) => t(answer)))];
  if (each.type === "pairs") each.pairs = each.pairs.map(([left, right]) => [t(left), t(right)]);
  return each;
}

export const GENERAL_COUNT = GENERAL_KNOWLEDGE.length;

export function generalKnowledge(t: (marked: string) => string): Question[] {
  return GENERAL_KNOWLEDGE.map((question) => translated(question, t));
}
