/** The page's own lint rules. `eslint.config.js` says where each applies. */

import { posix, sep } from "node:path";

const SHARED = ["link", "shell", "table", "widgets", "styles", "art", "vendor", "words"];

/** A file's folder under `web/`, such as "shell" or "screens/home". */
const folderOf = (path) => /.*\/web\/(screens\/[^/]+|[^/]+)/.exec(path)?.[1];

/** Imports of every kind, stylesheets and JSDoc's types included, stay in their own folder or go to a shared one. */
const ownFolder = {
  create(context) {
    const file = context.filename.replaceAll(sep, "/");
    function check(path, where) {
      const [from, to] = [folderOf(file), folderOf(posix.join(posix.dirname(file), path))];
      if (to === from || SHARED.includes(to)) return;
      context.report({ ...where, message: `${from} may not import ${to ?? path}. Move what they share to widgets/, or name it in shell/routes.js.` });
    }
    function imported({ source }) {
      if (source?.type === "Literal") check(source.value, { node: source });
      else if (source) context.report({ node: source, message: "Import a plain path, which can be checked." });
    }
    return {
      "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration": imported,
      "NewExpression[callee.name=URL][arguments.1.object.type=MetaProperty]"({ arguments: [node] }) {
        check(node.value ?? node.quasis?.[0].value.cooked ?? ".", { node });
      },
      Program() {
        for (const { value, loc } of context.sourceCode.getAllComments()) {
          for (const [, path] of value.matchAll(/(?:import\(|from )"(\.[^"]+)"/g)) check(path, { loc });
        }
      },
    };
  },
};

const HOLE = "\0";
const WORD = /\p{L}{2}/u;
/** Wherever it is: a capitalised word, three words running, or a word beside a value. */
const PROSE = /(?<![\w-])[A-Z][a-z]+(?![\w-])|(?<![\w.#-])[a-z]+ [a-z]+ [a-z]+|\0[,:;]? [a-z]{2,}(?![\w-])|(?<![\w.#\0-])[a-z]{2,} \0/;
const LABELS = /^(aria-(label|description|valuetext|roledescription|placeholder)|title|alt|placeholder|label)$/;
const SHOWN_PROPERTIES = /^(label|title|xTitle|about|placeholder|ariaLabel|ariaDescription|textContent|innerText)$/;
/** By function, which of its arguments a player reads. */
const SHOWN_ARGUMENTS = { toast: [0], announce: [0], setTitle: [0], openDialog: [0], confirmDialog: [0, 1, 2], Error: [0], LinkError: [0] };

const isMarkup = (node) => ["html", "svg"].includes(node.parent.tag?.name);
const textOf = ({ quasis }) => quasis.map(({ value }) => value.cooked).join(HOLE);

/** A template's text and attributes in order, with a `HOLE` for each value. A player reads those that are `shown`. */
function* runsOf(template) {
  for (const [, tag, text] of textOf(template).matchAll(/(<code>[^<\0]*<\/code>|<(?:"[^"]*"|[^>])*>)|([^<]+)/g)) {
    if (text) yield { text: text.replace(/&#?\w+;/g, ""), shown: true };
    for (const [, name = "", value] of tag?.matchAll(/(?:([^\s=]+)=)?("[^"]*"|\0)/g) ?? []) yield { name, text: value, shown: LABELS.test(name) };
  }
}

/** The expression that a string becomes the value of, or a part of. */
function carrier(node) {
  const { parent } = node;
  const passesOn =
    ["LogicalExpression", "ArrayExpression"].includes(parent.type) ||
    (parent.type === "ConditionalExpression" && parent.test !== node) ||
    (parent.type === "BinaryExpression" && parent.operator === "+") ||
    (parent.type === "TemplateLiteral" && !isMarkup(parent));
  return passesOn ? carrier(parent) : node;
}

/** @returns {"shown" | "code" | "unknown"} */
function useOf(node) {
  const { parent } = node;
  if (parent.type === "TemplateLiteral") {
    const holes = [...runsOf(parent)].flatMap((run) => Array(run.text.split(HOLE).length - 1).fill(run));
    return holes[parent.expressions.indexOf(node)]?.shown ? "shown" : "code";
  }
  const name = parent.value === node ? parent.key?.name : parent.right === node ? parent.left.property?.name : parent.id?.name;
  if (SHOWN_PROPERTIES.test(name) || (Object.hasOwn(SHOWN_ARGUMENTS, parent.callee?.name) && SHOWN_ARGUMENTS[parent.callee.name].includes(parent.arguments.indexOf(node)))) return "shown";
  const isCompared = parent.type === "SwitchCase" || (parent.type === "BinaryExpression" && /key|name/.test(parent.left.property?.name ?? parent.left.name));
  const isSelector = /^(querySelector|querySelectorAll|closest|matches)$/.test(parent.callee?.property?.name);
  return isCompared || isSelector || parent.callee?.object?.name === "console" || /^(className|classes|key|bundle)$/.test(name) ? "code" : "unknown";
}

/** No words for the player in code: not in a template's text or labels, nor in a string that reads as English. */
const noWords = {
  create(context) {
    const report = (node, text) =>
      context.report({ node, message: `Put “${text.replaceAll(HOLE, "…").trim().replace(/\s+/g, " ").slice(0, 40)}” in sentences/en/page/.` });
    function check(node, text) {
      if ({ shown: WORD, unknown: PROSE }[useOf(carrier(node))]?.test(text)) report(node, text);
    }
    return {
      Literal: (node) => typeof node.value === "string" && check(node, node.value),
      "MemberExpression[object.name=Intl], MemberExpression[property.name=/^toLocale/]"(node) {
        context.report({ node, message: "Lists, plurals, dates and numbers are worded by the catalogue, or by shell/words.js." });
      },
      TemplateLiteral(node) {
        if (!isMarkup(node)) return check(node, textOf(node));
        for (const { text, shown } of runsOf(node)) if (shown && WORD.test(text)) report(node, text);
      },
    };
  },
};

export default { rules: { "own-folder": ownFolder, "no-words": noWords } };
