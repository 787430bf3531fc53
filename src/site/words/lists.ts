// What the word check adds to the published lists, and takes from them. Those were made for filtering searches, so they
// lack many insults and hold many everyday words.

function list(text: string): string[] {
  return text.trim().split(/\s*[,\n]\s*/);
}

/** Listed, but an everyday word or a real name in one of the five languages. */
export const ORDINARY = list(`
  big black, cialis, domination, escort, eunuch, girl on, hard core, hardcore, huge fat, jelly donut, lolita, mr hands
  playboy, santorum, scat, shrimping, skeet, snatch, snowballing, tainted love, taste my, tied up, tight white
  tongue in a, twinkie, undressing, wrapping men, xx, bareback, bastinado, fingering, grope, mong, poof, poon, shota, guro
  baby juice, hot pocket, swinger, pegging, style doggy, dog style, s&m, spunk, tushy, butt, dommes, vibrator, cumming
  bonze, fratze, ische, kimme, lümmel, mufti, nackt, pinkeln, popel, rosette, schabracke, schiesser, vögeln, möpse, reudig
  asesinato, asno, concha, drogas, heroína, infierno, maciza, maldito, martillo, orina, pis, pinche, trio, racista, pedo
  baiser, bander, bite, bitte, bourré, bourrée, con, conne, déconne, déconner, folle, gerbe, gerber, gueule, jouir, meuf
  pédale, péter, pipi, ramoner, tanche, trique, tapette
  aborto, amador, aranha, ariano, bumbum, burro, cerveja, chupar, cocaína, comer, consolo, corno, dum raio, frango assado
  gozar, inferno, mama, passar um cheque, pau, pinto, saco, torneira, veado, cu
`);

/** Fair in an answer, as in a lesson of history, biology or Spanish, and no name for the big screen. */
export const NOT_FOR_NAMES = list(`
  negro, nazi, neonazi, hitler, adolf hitler, swastika, sex, sexo, sexual, sexually, sexuality, sexy, suck, sucks, nude, nudity, fecal
  bissexual, heterosexual, homosexual, homem gay, lésbica, idiot, idiota, imbécil, caca, chatte, bicha, cona, esperma
  rectum, nipple, nipples, pezón, camisinha, travesti, sádico, sadism, xxx, panties, panty, kkk, loser, moron, ficker
`);

export const RUDE = list(`
  a55, arse, asses, chink, cunts, dicks, dyke, fags, fck, fcuk, fuk, fuks, fukk, fuq, fack, phuk, fuking, fukin, fuker
  heil hitler, sieg heil, jackass, kys, kill yourself, niggas, nigguh, piss, pissed, prick, pussies, retard, retarded
  shite, shits, shat, shitting, shyt, sluts, slutty, stfu, twats, wanker, wankers, wanking, whores, biatch, dik, kunt
  fuk you, fvk, cunty, boobies, paedo, fick mich, hijueputa, chupamela, fodasse, viadinho
  fick dich, fickt, gefickt, huren, missgeburt, mistgeburt, spast, spasti, scheiss, titte, verpiss dich, drecksau, mongo
  puto, putas, putos, putita, joder, jodete, polla, pollas, chinga, chingar, chingada, culero, cojones, capullo, zorra, hdp
  couille, batard, nique, niquer, ntm, ta gueule, putes, petasse, sale con, gros con, merdes, bougnoule, niktamere
  fodase, fodido, fudido, viado, cuzao, punheta, piroca, arrombado, tomar no cu, pau no cu, merdas, vsf, pqp
`);

/** Without their accents, these are everyday words or names. */
export const ONLY_WITH_ACCENTS = list("coño, möse, pédé, nègre, étron");

/** Rude elsewhere, and everyday words in a German sentence: "thick", "ace" and "turkey". */
export const HARMLESS_IN_GERMAN = list("dick, ass, pute");
export const GERMAN = list(`
  der, das, ein, eine, einen, ist, sind, war, bin, bist, und, oder, nicht, sehr, zu, ganz, ziemlich, wird, macht, durch
  herz, pik, kreuz, karo
`);

/** These only look like a rude word with a gap or a doubled letter, or hold one. */
export const INNOCENT = list(`
  moby dick, philip k dick, dick van dyke, van dyke, spotted dick, cum laude, blue tit, great tit, coal tit, maine coon
  en retard, de retard, du retard, le retard, un retard, al paki, cul de sac, pique nique, pique niques, pique niquer
  put a, put as, put o, put os, put e, pen is, mer de, mer das, por no, por n, por ra, ana l, an al, an us, se men, as s
  as ses, nazi r, sex o, ca ca, s ex, ver ga, ti t, hu re, ars ch, who re, who res, di k, dic k, mon go, fod a, chin ga
  cull, shiite, assess, uranus, mongo db, mood, proof, aß, spaßt, dickkopf, râpe, râpé, râpée, badanal
  ana1, ana 1, ana11, ana 11, snigger, sniggers, sniggered, sniggering, niggard, niggardly, niggardliness, niggards
`);

/** No everyday word or name holds one of these, so they are found inside longer words too. */
export const STEMS = list(`
  fuck, fvck, phuck, asshole, arsehole, faggot, bullshit, shithead, cocksuck, pussylick, porno, pornhub, heilhitler
  arschloch, arschgesicht, hurensohn, wichser, wixer, fotze, scheisse, schwuchtel, schwanzlutsch, fickdich, arschfick
  mierda, gilipolla, pendejo, pendeja, maricon, hijoputa, hijodeputa, hijadeputa, putamadre, chupapolla, chingatu
  connard, connasse, putain, filsdepute, niqueta, trouducul
  caralho, buceta, filhodaputa, filhadaputa, vaitefoder, tomarnocu
`);

/** The phrases of `obscenity`'s English set of which the same is true. Its others would refuse Fagner and Assunção. */
export const ENGLISH_STEMS = list(`
  africoon, bitch, blowjob, bollocks, buttplug, chingchong, deepthroat, dildo, doggystyle, finger bang, gangbang, handjob
  jerk off, lubejob, masturbate, nigger
`);

/** Short words that are found in a compound, where the rest of it is made of `BEFORE` and `AFTER`. */
export const ROOTS = list(`
  ass, arse, anal, anus, cock, cunt, dick, fag, penis, piss, pussy, shit, slut, tits, boobs, twat, whore, porn, vagina, wanker
  arsch, hure, nutte, pimmel, schlampe, scheiss, kack, titten, puta, puto, cabron, verga, merde, pute, salope, encule, merda, porra
`);
export const BEFORE = list(`
  big, huge, tiny, small, little, lil, fat, dumb, stupid, smart, bad, hairy, my, your, ur, you, the, mr, mrs, dr, sir
  king, lord, captain, super, mega, holy, dog, horse, dip, eat, suck, lick, kiss, love, ilove, ilike, xx, du, deine, dein
  dicke, geile, gros, grosse, sale, tu, gran, sua
`);
export const AFTER = list(`
  head, face, hole, hat, wipe, bag, stain, wad, lord, king, queen, master, boy, girl, lover, sucker, licker, eater
  muncher, slayer, xx, lol, kopf, gesicht, geige, kind, kerl, lehrer, schule, madre
`);

/** What the host and the staff are called. */
export const TITLES = list(`
  host, hostess, cohost, admin, admins, administrator, sysadmin, moderator, mod, staff, teacher, organiser, organizer
  quizmaster, gamemaster, game master, official, system, pitstop
  gastgeber, gastgeberin, lehrer, lehrerin, lehrkraft, spielleiter, spielleiterin, spielleitung, moderatorin
  administratorin, veranstalter
  anfitrión, anfitriona, administrador, administradora, moderador, moderadora, profesor, profesora, profe, maestro
  maestra, organizador, organizadora
  hôte, hôtesse, animateur, animatrice, administrateur, administratrice, modérateur, modératrice, professeur
  professeure, prof, enseignant, enseignante, maîtresse, organisateur, organisatrice
  anfitrião, anfitriã, professor, professora
`);
export const BEFORE_TITLES = list(
  "the, real, true, your, party, quiz, game, site, iam, im, xx, mr, mrs, miss, der, die, herr, frau, el, la, le",
);
