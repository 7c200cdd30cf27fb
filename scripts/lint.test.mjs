/** Each of the page's own lint rules finds its fault, and only where it is one. */

import assert from "node:assert/strict";
import test from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const HOME = "screens/home/screen.js";
const eslint = new ESLint();

/** By rule, the code that breaks it: in `HOME`, unless a file is named. */
const FAULTS = {
  "no-restricted-syntax": [
    'html`<a href="/history"></a>`',
    'html`<img src="/art/back.svg" />`',
    "style = 'background: url(\"/art/felt.svg\")'",
    'image.src = "/static/art/back.svg"',
    "image.src = `/static/art/${name}.svg`",
    "window.fetch(address)",
    "window.location.hash",
  ],
  "no-restricted-globals": ["fetch(address)", "new WebSocket(address)"],
  "no-restricted-properties": ["location.pathname", "const { search } = location", "location.hash", "history.pushState()", "history.replaceState()"],
  "page/own-folder": [
    'import "../play/scene.js"',
    'import "../../screens/play/scene.js"',
    'export * from "../play/scene.js"',
    'export { sceneOf } from "../play/scene.js"',
    'import("../play/screen.js")',
    "import(`../${name}/screen.js`)",
    'import "../../pocket/state.js"',
    'new URL("../play/stage.css", import.meta.url)',
    '/** @import {Play} from "../play/stage.js" */',
    '/** @type {import("../play/stage.js").Play} */',
    ['import "../screens/home/screen.js"', "widgets/new-game.js"],
    ['import("../screens/home/screen.js")', "shell/router.js"],
  ],
  "page/no-words": [
    "html`<p>led</p>`",
    "html`<p>${count} left</p>`",
    'html`<a aria-label="home" href=${path}></a>`',
    'html`<input placeholder="${name}’s rules" />`',
    'html`<p class=${kind}>${isAway ? "away" : nothing}</p>`',
    'html`<img alt=${name ?? "card"} />`',
    'toast("saved")',
    'confirmDialog(title, text, "yes", "danger")',
    'tools.push({ icon: "undo", label: "undo" })',
    'log.ariaLabel = "announcements"',
    'const KINDS = { daily: "Daily deal" }',
    'const note = "comes back soon"',
    "const left = `${seconds} seconds`",
    'names[0] === "You"',
    'new Intl.ListFormat("en-AU")',
    "date.toLocaleDateString()",
  ],
};

const SOUND = [
  ["fetch(address)", "link/transport.js"],
  ["location.hash", "shell/address.js"],
  ['import("../screens/home/screen.js")', "shell/routes.js"],
  'import "./phone.js"; import("../../widgets/rules/picker.js")',
  'html`<button class="button ${isBig ? "large" : "quiet small"}" title=${t("shell-home")} @click=${go}>${icon("home")} · Q♠</button>`',
  'confirmDialog(title, text, t("shell-ok"), "danger"); event.key === "Enter"; root.querySelector("main p a")',
];

async function broken(sample) {
  const [code, file = HOME] = [sample].flat();
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/rickety_kate/web/${file}` });
  return [...new Set(messages.map(({ ruleId }) => ruleId))];
}

test("ESLint", async () => {
  for (const [rule, samples] of Object.entries(FAULTS)) {
    for (const sample of samples) assert.deepEqual(await broken(sample), [rule], String(sample));
  }
  for (const sample of SOUND) assert.deepEqual(await broken(sample), [], String(sample));
});

const SHEETS = [
  [".a { color: red;\n.b { color: red; }", "CssSyntaxError"],
  [".a { color: red; } }", "CssSyntaxError"],
  [".a { color: red; }\n.b .c", "CssSyntaxError"],
  [".a .b\n.c { color: red; }", "selector-disallowed-list"],
  ["@media print\n.a { .b { color: red; } }", "media-query-no-invalid"],
  ['.a { background: url("/art/felt.svg"); }', "declaration-property-value-disallowed-list"],
  ['@font-face { font-family: a; src: url("/static/a.woff2"); }', "declaration-property-value-disallowed-list"],
  ['.a::after { content: "new"; }', "declaration-property-value-disallowed-list"],
  ['@import "/static/styles/pages.css";', "at-rule-disallowed-list"],
  ['.a,\n.b { background: url("../art/felt.svg"); }'],
];

test("stylelint", async () => {
  for (const [code, ...rules] of SHEETS) {
    const { results } = await stylelint.lint({ code });
    assert.deepEqual(results[0].warnings.map(({ rule }) => rule), rules, code);
  }
});
