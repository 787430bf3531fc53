// The part of the build that lets the pages run in the oldest browsers that they promise to.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { AtRule, Declaration, type Plugin as PostcssPlugin, type Rule } from "postcss";
import type { Plugin } from "vite";

const TARGET = ["ios15", "safari15", "chrome100", "firefox100"];

const sourceOf = (name: string): string => fileURLToPath(new URL(`../src/app/web/${name}`, import.meta.url));

/** Newer values, each with a condition that tests for it, and the nearest that older browsers have. */
const VALUES: { prop: RegExp; value: RegExp; test: string; older: string }[] = [
  { prop: /./, value: /(\d)[dsl](v[hw])\b/g, test: "top: 1dvh", older: "$1$2" },
  { prop: /./, value: /\b([\d.]+)lh\b/g, test: "top: 1lh", older: "calc($1 * 1.55em)" },
  { prop: /^overflow(-[xy])?$/, value: /clip/g, test: "overflow: clip", older: "hidden" },
  { prop: /^overflow-wrap$/, value: /anywhere/g, test: "overflow-wrap: anywhere", older: "break-word" },
];

/** The parts of a value that stand apart by a space outside all brackets, with commas between them. */
function argumentsOf(value: string): string {
  let depth = 0;
  return value.replace(/[()]|\s+/g, (sign) => {
    if (sign.trim()) depth += sign === "(" ? 1 : -1;
    return sign.trim() || (depth === 0 ? ", " : " ");
  });
}

function unless(test: string): AtRule {
  return new AtRule({ name: "supports", params: `not (${test})` });
}

/** In `@supports`, since a browser does not fall back from a value that holds `var()` to the one before. */
function addFallbacks(rule: Rule): void {
  if (rule.parent instanceof AtRule && rule.parent.name.endsWith("keyframes")) return;
  const declarations = rule.nodes.filter((node) => node.type === "decl");
  const add = (test: string, prop: string, value: string): unknown =>
    declarations.at(-1)?.after(unless(test).append(new Declaration({ prop, value, source: rule.source })));
  for (const { prop, value } of declarations)
    for (const newer of VALUES) {
      const older = value.replace(newer.value, newer.older);
      if (newer.prop.test(prop) && older !== value) add(newer.test, prop, older);
    }
  const transforms = ["translate", "rotate", "scale"].flatMap((name) =>
    declarations.filter(({ prop }) => prop === name),
  );
  const functions = transforms.flatMap(({ prop, value }) =>
    value === "none" ? [] : `${prop}(${argumentsOf(value)})`,
  );
  if (transforms.length > 0) add("translate: 0", "transform", functions.join(" ") || "none");
}

/** Vite would write `(width < 600px)` as `not (min-width: 600px)`, which older browsers cannot read either. */
function withoutRanges(query: string): string {
  return query
    .replaceAll(") or (", "), (")
    .replace(/\((width|height) ([<>]) ([\d.]+)(\w+)\)/g, (_, side, sign, size, unit) =>
      sign === "<"
        ? `(max-${side}: ${Number(size) - 0.01}${unit})`
        : `(min-${side}: ${Number(size) + 0.01}${unit})`,
    );
}

const cssFallbacks: PostcssPlugin = {
  postcssPlugin: "fallbacks",
  Once(root) {
    const rules: Rule[] = [];
    root.walkRules((rule) => void rules.push(rule));
    rules.forEach(addFallbacks);
    // The containers that are asked for their size are nearly as large as the window.
    root.walkAtRules("container", (query) => {
      query.after(unless("container-type: size").append(query.clone({ name: "media" })));
    });
    root.walkAtRules("media", (query) => {
      query.params = withoutRanges(query.params);
    });
  },
};

/** Lowers the syntax, gives newer CSS its fallbacks, and puts `browser-check.js` before the app. */
export function olderBrowsers(): Plugin {
  let [polyfills, check] = ["", ""];
  return {
    name: "older-browsers",
    apply: "build",
    config: () => ({ build: { target: TARGET }, css: { postcss: { plugins: [cssFallbacks] } } }),
    buildStart() {
      polyfills = this.emitFile({ type: "chunk", id: sourceOf("polyfills.ts"), name: "polyfills" });
    },
    generateBundle: {
      order: "pre",
      handler() {
        const source = readFileSync(sourceOf("browser-check.js"), "utf8");
        const url = `/${this.getFileName(polyfills)}`;
        const asset = { name: "browser-check.js", source: source.replace("POLYFILLS_URL", url) };
        check = this.getFileName(this.emitFile({ type: "asset", ...asset }));
      },
    },
    transformIndexHtml: (html) =>
      html.replace(/<script type="module"/, `<script src="/${check}"></script>\n    $&`),
  };
}
