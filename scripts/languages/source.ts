// Finds the messages in a source file, and what would keep its text from being translated.
import { readdirSync } from "node:fs";
import { type ESTree, parseSync, Visitor } from "vite";
import { NUMBER_STYLES } from "../../src/platform/languages/translator.ts";
import { tokensOf } from "./catalogues.ts";

export interface Found {
  messages: { id: string; isOnServer: boolean }[];
  /** Each begins with the file and the line. */
  faults: string[];
  /** Strings that look like words for a reader, and are in no message. Some are false alarms. */
  suspects: string[];
}

const CLIENT = /\/(web|terminal|ui|client)\/|platform\/figures/;
const WORDS = /[A-Za-z]{2}/;
const SENTENCE = /^[A-Z][a-z’']+([ .,:!?…]|$)|[a-z]{2} [a-z]{2,}[ .]/;
const READ_ATTRIBUTES =
  /^(aria-(label|description|valuetext|roledescription)|title|alt|placeholder|label|description)$/;
/** What is given to these is for the log, the API's reference or a programmer. */
const NOT_FOR_PLAYERS =
  /^(Error|CommandError|describe|meta|must|info|warn|error|debug|querySelector(All)?|matchMedia|prepare|exec)$/;
const SAID_BY_THE_SERVER = /^(Refusal|defineRefusals|defineFacts|schemaError|badInput|refusal)$/;

export function sourceFiles(folder = "src"): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name}`.replaceAll("\\", "/"))
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.ts$|\/(testing|generated)\//.test(file))
    .sort();
}

function textOf(node: ESTree.Node | null | undefined): string | undefined {
  if (node?.type === "JSXExpressionContainer") return textOf(node.expression);
  if (node?.type === "TemplateLiteral" && node.expressions.length === 0)
    return node.quasis[0]?.value.cooked ?? undefined;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** The names in an object literal, unless some come from elsewhere. */
function keysOf(node: ESTree.Node | null | undefined): string[] | undefined {
  if (!node) return [];
  if (node.type === "JSXExpressionContainer") return keysOf(node.expression);
  if (node.type !== "ObjectExpression") return undefined;
  const keys = node.properties.map((each) =>
    each.type === "Property" && each.key.type === "Identifier" ? each.key.name : "",
  );
  return keys.includes("") ? undefined : keys;
}

function calleeOf({ callee }: ESTree.CallExpression | ESTree.NewExpression): string {
  const name = callee.type === "MemberExpression" ? callee.property : callee;
  return name.type === "Identifier" ? name.name : "";
}

/** It throws for a message that could not be shown. */
export function placeholdersOf(message: string): string[] {
  const tokens = tokensOf(message);
  for (const token of tokens) {
    const style = token.type === "function" && token.param?.[0]?.ctx.text.trim();
    if (style && !Object.hasOwn(NUMBER_STYLES, style)) throw new Error(`There is no style ${style}.`);
  }
  return [...new Set(tokens.flatMap((token) => ("arg" in token ? [token.arg] : [])))].sort();
}

export function tagsOf(message: string): string[] {
  return [...new Set(Array.from(message.matchAll(/<(\w+)\/?>/g), ([, tag = ""]) => tag))].sort();
}

export function findMessages(file: string, code: string): Found {
  const found: Found = { messages: [], faults: [], suspects: [] };
  const marked = new Set<ESTree.Node>();
  const calls: string[] = [];
  let functions = 0;
  const at = (node: ESTree.Node, what: string): string =>
    `${file}:${code.slice(0, node.start).split("\n").length} ${what}`;

  function add(node: ESTree.Node, given: string[] | undefined, isFormatted: boolean): void {
    const id = textOf(node);
    if (id === undefined) return;
    marked.add(node.type === "JSXExpressionContainer" ? node.expression : node);
    found.messages.push({
      id,
      isOnServer:
        calls.some((name) => SAID_BY_THE_SERVER.test(name)) || /(refusals|general-knowledge)\.ts$/.test(file),
    });
    try {
      const needed = [...placeholdersOf(id), ...(file.endsWith("x") ? tagsOf(id) : [])];
      const missing = given && isFormatted ? needed.filter((name) => !given.includes(name)) : [];
      if (missing.length > 0) found.faults.push(at(node, `gives no ${missing.join(", ")} to "${id}"`));
    } catch {
      found.faults.push(at(node, `is not valid ICU syntax: "${id}"`));
    }
  }

  function enterCall(node: ESTree.CallExpression | ESTree.NewExpression): void {
    const name = calleeOf(node);
    const [first, values] = node.arguments;
    calls.push(name);
    if (!first || (name !== "t" && name !== "msg")) return;
    if (name === "t" && functions === 0)
      found.faults.push(at(node, "translates while its module loads: use msg"));
    const isBuilt =
      /^(Binary|Conditional|Template)/.test(first.type) &&
      /^[^?]*["`]|\? "/.test(code.slice(first.start, first.end));
    if (
      textOf(first) === undefined &&
      (name === "msg" || (isBuilt && first.type !== "ConditionalExpression"))
    )
      found.faults.push(at(node, "needs one plain string as its message"));
    const choices = (id: ESTree.Node): ESTree.Node[] =>
      id.type === "ConditionalExpression" ? [id.consequent, id.alternate].flatMap(choices) : [id];
    // A marked string may get its values where it is shown.
    for (const id of choices(first)) add(id, keysOf(values), name === "t" || values !== undefined);
  }

  function suspect(node: ESTree.Node, text: string): void {
    if (!marked.has(node) && SENTENCE.test(text) && !calls.some((name) => NOT_FOR_PLAYERS.test(name)))
      found.suspects.push(at(node, JSON.stringify(text.slice(0, 90))));
  }

  const [enterFunction, leaveFunction] = [() => void functions++, () => void functions--];
  new Visitor({
    FunctionDeclaration: enterFunction,
    "FunctionDeclaration:exit": leaveFunction,
    FunctionExpression: enterFunction,
    "FunctionExpression:exit": leaveFunction,
    ArrowFunctionExpression: enterFunction,
    "ArrowFunctionExpression:exit": leaveFunction,
    CallExpression: enterCall,
    "CallExpression:exit": () => void calls.pop(),
    NewExpression: enterCall,
    "NewExpression:exit": () => void calls.pop(),
    ArrayExpression({ elements: [, sentence] }) {
      if (sentence && calls.at(-1) === "defineRefusals") add(sentence, [], true);
    },
    ImportSpecifier(node) {
      if (node.local.name === "t" && !CLIENT.test(file))
        found.faults.push(
          at(node, "imports t, which is English on a server: use msg, or the reader's translator"),
        );
    },
    JSXElement({ openingElement: { name, attributes }, children }) {
      const tag = name.type === "JSXIdentifier" ? name.name : "";
      const given = new Map(
        attributes.flatMap((each) =>
          each.type === "JSXAttribute" && each.name.type === "JSXIdentifier"
            ? [[each.name.name, each.value]]
            : [],
        ),
      );
      const [id, values, components] = [
        given.get("id"),
        keysOf(given.get("values")),
        keysOf(given.get("components")),
      ];
      if (tag === "Trans" && id) add(id, values && components && [...values, ...components], true);
      if (/^(code|Code|kbd|Kbd)$/.test(tag) || given.has("translate")) return;
      for (const child of children)
        if (child.type === "JSXText" && WORDS.test(child.value.replace(/&\w+;/g, "")))
          found.faults.push(at(child, `has text outside a message: "${child.value.trim().slice(0, 60)}"`));
      for (const [attribute, value] of given)
        if (value && READ_ATTRIBUTES.test(attribute) && WORDS.test(textOf(value) ?? "")) {
          marked.add(value);
          found.faults.push(at(value, `has text outside a message: "${textOf(value)?.slice(0, 60)}"`));
        }
    },
    Property({ key, value }) {
      if (calls.at(-1) === "defineFacts") add(value, undefined, false);
      // A route's summary goes into the API's reference.
      if (!CLIENT.test(file) && key.type === "Identifier" && /^(summary|tags)$/.test(key.name))
        marked.add(value);
    },
    Literal: (node) => suspect(node, textOf(node) ?? ""),
    TemplateLiteral: (node) => suspect(node, node.quasis.map(({ value }) => value.raw).join("{}")),
  }).visit(parseSync(file, code).program);
  return found;
}
