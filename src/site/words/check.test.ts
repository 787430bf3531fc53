import fc from "fast-check";
import { expect, test } from "vitest";
import { COUNTRIES, THINGS } from "#features/quiz/drawings.ts";
import { generalKnowledge } from "#features/quiz/rules/general-knowledge.ts";
import { inEnglish } from "#platform/public/shared.ts";
import { isRude, isRudeName, posesAsStaff } from "./check.ts";

const list = (text) => text.trim().split(/\s*[,\n]\s*/);

const NAMES = list(`
  Cassandra, Dickens, Fagner, Assunção, Analia, Kuntz, Hancock
  Aaliyah, Abigail, Adam, Ahmed, Aisha, Alan, Alexander, Amélie, Ana, Ana L, Ana L., Anaïs, Analise, Annalena, Anneliese
  Anouk, Antônio, Anuschka, Anushka, Arsène, Ashita, Asif, Assad, Assia, Assunta, Astrid, Basti, Bastian, Beatriz, Ben T
  Benedict, Bich, Bichette, Brigitte, Bruno, Camille, Carlos, Cassidy, Cassius, Chloé, Clément, Clitandre, Conan, Concha
  Concepción, Connor, Constance, Cornelia, Cullen, Cunha, Daniela, Deepika, Dickie, Diego, Dikshit, Dmitri, Douglas, Élodie
  Emma, Enrique, Essie, Fabian, Fanny, Fatima, Felipe, François, Fritz, Fukuda, Gaëlle, Gaylord, Gonçalo, Gudrun, Hans
  Harshit, Hassan, Heike, Hiroshi, Hosea, Hussein, Ignacio, Inês, Isabel, Jasmin, Jean-Luc, Jesús, João, Joe, Jörg, José
  Juan, Jürgen, Kassandra, Kiki, Kshitij, Lassi, Laura, Léa, Leonor, Liam, Lolita, Lucía, Luís, Manus, María, Massimo
  Mathilde, Mehmet, Mélissa, Mohammed, Monique, Mose, Moses, Nazir, Nazira, Nigel, Nigella, Niklas, Noah, Núria, Olivia
  Pascale, Pau, Paul, Pedro, Penelope, Pénélope, Peniston, Philippe, Pia, Pippa, Priya, Putra, Putri, Rafael, Raphaël
  Regina, Rosette, Salomé, Saskia, Sebastião, Sexton, Shital, Simón, Sofía, Sören, Tassilo, Thiago, Tim, Titania, Tito
  Titouan, Titus, Uwe, Vanessa, Vergara, Véronique, Virgínia, Wang, Wanda, Wei, Willy, Wolfgang, Xavier, Yasmin, Zoë
  Adcock, Alcock, Babcock, Barbosa, Bass, Bassett, Becker, Bonner, Brassard, Buttler, Butt, Cabral, Cabrera, Cassel
  Chassé, Cockburn, Cockcroft, Coelho, Costa, Cummings, Cummins, Cunningham, Dassler, Dickinson, Dickson, Dubois, Dupont
  Fagan, Fagundes, Fernández, Ferreira, Fickert, Fischer, Fuchs, Funk, García, Glasscock, Gonzalez, Grasso, Hassel
  Hitchcock, Hoffmann, Hostetler, Janus, Kassner, Kinoshita, Klaassen, Kunz, Lassalle, Lefèvre, Lipshitz, López, Marschall
  Martins, Massey, Matsushita, Merdan, Modesto, Montenegro, Moreau, Müller, Negrete, Negrón, Nguyen, Nuttall, O'Connor
  Oliveira, Passos, Peacock, Pedersen, Pereira, Picasso, Pinto, Pissarro, Porras, Putin, Putnam, Rapp, Ribeiro, Rodríguez
  Rossi, Sánchez, Santos, Schmidt, Schneider, Schwanz, Silva, Slutsky, Spicer, Stafford, Staffan, Titmuss, Tittel, Van Dyke
  Vassallo, Wagner, Wankel, Wassermann, Weber, Woodcock, Yamashita, Ghost, Ghostly, Badminton, Ana1, Ana 1, Ana 11, Ana L 2, Player 455, P155, Ann2013
  李明, Анна, Мария, محمد, Γιώργος, राम, 🐢
`);

test("real names pass", () => {
  expect(NAMES.length).toBeGreaterThan(250);
  expect(NAMES.filter((name) => isRudeName(name) || posesAsStaff(name))).toEqual([]);
});

test("a pupil's answers pass, and so does every word of the built-in quizzes", () => {
  const answers = list(`
    Scunthorpe, Penistone, Essex, Sussex, cocktail, class, c l a y, assassin, analysis, grape, therapist, cucumber, title
    shiitake, Uranus, Niger, Nigeria, cockpit, raccoon, bite, Moby Dick, summa cum laude, blue tit, he's hit, isn't it
    put a lid on it, the pen is mightier, as sweet as sugar, who're you, Nazi Germany, sexual reproduction, rapping, 455
    café con leche, el gato negro, un cono de helado, un martillo, pollo asado, por no ir, el año pasado, disputa, ridículo
    Der Hund ist dick, Herz Ass, bitte, Marsch, Barsch, Schifffahrt, er aß, Vögeln, Dickhäuter, saloppe Kleidung
    la mer de Chine, fromage râpé, une salopette, en retard, calcul, un baiser, la pédale, technique, députée, réputation, cul-de-sac
    comer pão, cerveja, ele pede, um pau, o saco, computador, pinto amarelo, assado, cuidado, o burro
  `);
  const quizWords = JSON.stringify([generalKnowledge(inEnglish), THINGS]).match(/[\p{L}']+/gu);
  const countries = COUNTRIES.map((code) =>
    new Intl.DisplayNames("en", { type: "region" }).of(code.toUpperCase()),
  );
  expect(quizWords.length).toBeGreaterThan(1000);
  expect([...answers, ...new Set(quizWords), ...countries].filter(isRude)).toEqual([]);
});

test("rude words are found in five languages, however they are disguised", () => {
  const rude = list(`
    fuck, FUCK, Fuuuuck, f u c k, f.u.c.k, fu ck, f*ck, fvck, xXfuckXx, motherfucker99, ｆｕｃｋ, fuсk, f\u200buck, 𝐟𝐮𝐜𝐤, fück
    shit, sh1t, $h!t, 5h17, s h i t, Shit123, shithead, a55, @ss, asshole, a$$h0le, dumbass, BigDick, bigdick69, d1ck, dick
    b1tch, B I T C H, cunt, c_u_n_t, p3n1s, b00bs, n1gg3r, wanker, you are a twat, Mr Slut, 🖕, HeilHitler
    Arschloch, 4rschl0ch, Hurensohn, Huren Sohn, Fotze, W1chser, Scheiße, scheisse, fick dich, Du Arsch, Schlampe, Möse
    puta, PUT4, p u t a, hijo de puta, HijoDePuta, mierda, m1erda, gilipollas, cabrón, cabron, coño, pendejo, maricón
    merde, m3rd3, putain, connard, c0nnard, salope, enculé, l'encule, fils de pute, nique ta mère, ta gueule
    caralho, c4r4lh0, porra, merda, foda-se, filho da puta, buceta, vai tomar no cu
    sh|t, sh#t, b|tch, my|shit, c0ñ0, coño1, 4n4l, fukyou, fickmich, hijueputa
  `);
  expect(rude.filter((text) => !isRude(text))).toEqual([]);
  expect(
    list("Hitler, H1tler88, Nazi, n4z1boy, adolfhitler, negro, sexy").filter(
      (name) => isRude(name) || !isRudeName(name),
    ),
  ).toEqual([]);
});

test("a name that poses as the host or the staff is found in five languages", () => {
  const posing = list(`
    Host, The Host, TheHost, h0st, H O S T, Host 2, Нost, admin, 4dm1n, xX_Admin_Xx, realadmin, Moderator, Staff, Teacher
    mrteacher, herrlehrer, staffmember
    Gastgeber, Lehrerin, Spielleiter, Anfitrión, Profesora, Administrador, Hôte, Animateur, Modérateur, Anfitrião, Professor
  `);
  expect(posing.filter((name) => !posesAsStaff(name))).toEqual([]);
});

test("a rude word is found in any company, whatever the case and the gaps of its letters", () => {
  const word = fc.constantFrom("shit", "fotze", "mierda", "salope", "caralho");
  const [gap, company] = [
    fc.constantFrom("", " ", ".", "-", "_"),
    fc.string({ unit: "grapheme", maxLength: 12 }),
  ];
  fc.assert(
    fc.property(fc.mixedCase(word), gap, company, company, (rude, between, before, after) =>
      isRude(`${before} - ${[...rude].join(between)} - ${after}`),
    ),
  );
});
