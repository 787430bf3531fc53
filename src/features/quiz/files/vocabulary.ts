// What sheets call their columns, the kinds of question, and true and false. Case, accents and punctuation do not matter.
import { mapValues } from "es-toolkit";
import { fold } from "#kernel/text.ts";
import type { QuestionType } from "../rules/questions.ts";

/** `answer`, `wrong` and `match` are followed by a number. */
export type Column =
  | "question"
  | "answer"
  | "wrong"
  | "seconds"
  | "correct"
  | "type"
  | "points"
  | "pickAll"
  | "tolerance"
  | "match"
  | "explanation"
  | "picture"
  | "title";

/** Each list has the likeliest word first. */
export interface Vocabulary {
  columns: Record<Column, string[]>;
  /** How Kahoot's template begins the heading of its right answers. */
  template: string[];
  types: Record<QuestionType, string[]>;
  truths: Record<"true" | "false", string[]>;
}

const list = (words: string): string[] => fold(words).split(", ");

function vocabulary(words: {
  columns: Record<Column, string>;
  template: string;
  types: Record<QuestionType, string>;
  truths: Record<"true" | "false", string>;
}): Vocabulary {
  return {
    columns: mapValues(words.columns, list),
    template: list(words.template),
    types: mapValues(words.types, list),
    truths: mapValues(words.truths, list),
  };
}

export const ENGLISH = vocabulary({
  columns: {
    question: "question text, prompt, text",
    answer: "answer, choice, option",
    wrong: "wrong answer, incorrect answer, wrong, incorrect, distractor",
    seconds: "time, time in seconds",
    correct: "correct answer, correct answers, right answer, correct option, solution, answer, right, key",
    type: "question type",
    points: "points",
    pickAll: "pick all",
    tolerance: "tolerance",
    match: "match",
    explanation: "feedback",
    picture: "picture",
    title: "quiz title",
  },
  template: "correct answer(s)",
  types: {
    choice: "choice, multiple choice, quiz, checkbox",
    truefalse: "true or false, true/false",
    text: "text, written answer, short answer, type answer, fill in the blank",
    number: "number, numerical",
    order: "order",
    pairs: "pairs, matching",
    poll: "poll, word cloud, poll or word cloud",
    slide: "slide",
  },
  truths: { true: "true, yes, t", false: "false, no, f" },
});

const GERMAN = vocabulary({
  columns: {
    question: "Frage, Fragetext, Fragestellung",
    answer: "Antwort, Antwortmöglichkeit, Auswahl",
    wrong: "falsche Antwort, falsch, Distraktor",
    seconds: "Zeitlimit, Zeit, Zeit in Sekunden, Sekunden",
    correct: "richtige Antwort, richtige Antworten, korrekte Antwort, Lösung, richtig, Antwort",
    type: "Typ, Fragetyp, Art",
    points: "Punkte",
    pickAll: "alle auswählen, Mehrfachauswahl",
    tolerance: "Toleranz",
    match: "Zuordnung, Gegenstück",
    explanation: "Erklärung, Erläuterung",
    picture: "Bild",
    title: "Quiztitel, Titel des Quiz",
  },
  template: "richtige Antwort(en), korrekte Antwort(en)",
  types: {
    choice: "Auswahl, Einfachauswahl, Mehrfachauswahl, Single Choice",
    truefalse: "wahr oder falsch, wahr/falsch, richtig oder falsch, richtig/falsch",
    text: "Freitext, Kurzantwort, Textantwort",
    number: "Zahl, numerisch, Schätzfrage",
    order: "Reihenfolge, Sortieren",
    pairs: "Paare, Zuordnung",
    poll: "Umfrage, Wortwolke",
    slide: "Folie",
  },
  truths: { true: "wahr, richtig, ja, w, r", false: "falsch, nein" },
});

const SPANISH = vocabulary({
  columns: {
    question: "pregunta, texto de la pregunta, enunciado",
    answer: "respuesta, opción",
    wrong: "respuesta incorrecta, incorrecta",
    seconds: "límite de tiempo, tiempo límite, tiempo, segundos",
    correct: "respuesta correcta, respuestas correctas, opción correcta, solución, correcta, respuesta",
    type: "tipo, tipo de pregunta",
    points: "puntos",
    pickAll: "elegir todas, selección múltiple",
    tolerance: "tolerancia, margen",
    match: "pareja",
    explanation: "explicación, retroalimentación",
    picture: "imagen",
    title: "título del quiz, título del cuestionario",
  },
  template: "respuesta(s) correcta(s)",
  types: {
    choice: "opción múltiple, elección múltiple, selección múltiple",
    truefalse: "verdadero o falso, verdadero/falso",
    text: "texto, respuesta corta, respuesta escrita",
    number: "número, numérica",
    order: "orden, ordenar",
    pairs: "parejas, emparejamiento",
    poll: "encuesta, nube de palabras",
    slide: "diapositiva",
  },
  truths: { true: "verdadero, verdadera, cierto, sí, v", false: "falso, falsa, no" },
});

const FRENCH = vocabulary({
  columns: {
    question: "texte de la question, énoncé",
    answer: "réponse, choix, proposition",
    wrong: "mauvaise réponse, réponse incorrecte, distracteur",
    seconds: "limite de temps, temps imparti, temps, durée, secondes",
    correct: "bonne réponse, bonnes réponses, réponse correcte, réponses correctes, bonne, réponse",
    type: "type de question",
    points: "points",
    pickAll: "tout choisir, réponses multiples",
    tolerance: "tolérance, marge",
    match: "correspondance, paire",
    explanation: "explication",
    picture: "image",
    title: "titre du quiz",
  },
  template: "bonne(s) réponse(s), réponse(s) correcte(s)",
  types: {
    choice: "choix multiple, choix multiples, QCM, choix",
    truefalse: "vrai ou faux, vrai/faux",
    text: "texte, réponse courte, réponse écrite",
    number: "nombre, numérique",
    order: "ordre, classement",
    pairs: "paires, appariement, association",
    poll: "sondage, nuage de mots",
    slide: "diapositive",
  },
  truths: { true: "vrai, oui, v", false: "faux, non" },
});

const PORTUGUESE = vocabulary({
  columns: {
    question: "pergunta, questão, texto da pergunta, enunciado",
    answer: "resposta, alternativa, opção",
    wrong: "resposta errada, resposta incorreta, errada, distrator",
    seconds: "limite de tempo, tempo limite, tempo, segundos",
    correct:
      "resposta correta, respostas corretas, resposta certa, alternativa correta, gabarito, solução, correta, resposta",
    type: "tipo, tipo de pergunta, tipo de questão",
    points: "pontos",
    pickAll: "escolher todas, seleção múltipla",
    tolerance: "tolerância, margem",
    match: "par, correspondência",
    explanation: "explicação",
    picture: "imagem",
    title: "título do quiz",
  },
  template: "resposta(s) correta(s)",
  types: {
    choice: "múltipla escolha, escolha múltipla",
    truefalse: "verdadeiro ou falso, verdadeiro/falso, certo ou errado",
    text: "texto, resposta curta, resposta escrita",
    number: "número, numérica",
    order: "ordem, ordenar",
    pairs: "pares, associação",
    poll: "enquete, nuvem de palavras",
    slide: "slide",
  },
  truths: { true: "verdadeiro, verdadeira, certo, sim, v", false: "falso, falsa, errado, não" },
});

export const VOCABULARIES = [ENGLISH, GERMAN, SPANISH, FRENCH, PORTUGUESE];

export function namesOf(column: Column): string[] {
  return VOCABULARIES.flatMap(({ columns }) => columns[column]);
}
