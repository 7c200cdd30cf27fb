// What `made_up.py` runs in the page, before the page's own code. It supplies BOTS, LANGUAGES and IS_PAINTED.

const IS_MADE_UP = navigator.language === "en-XA";
const MARK = "\uFFFC";

if (!IS_PAINTED) {
  // Painting is dear, and nobody is looking.
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync("body, dialog { opacity: 0 } * { animation: none !important }");
}

// English that has missed the catalogue. Each change is looked at as it is made, so toasts and announcements are too.

const LABELS = ["aria-label", "aria-description", "aria-valuetext", "title", "alt", "placeholder", "label"];
// What shows before the words have come, a table's code, and the languages' names.
const EXEMPT = ".unstarted, noscript, script, style, .invite-code, option[lang]";

function read(text, element) {
  const words = text?.replace(new RegExp(String.raw`\b(${BOTS})\b|https?:\S+|/join\b`, "g"), "");
  if (IS_MADE_UP && /[A-Za-z]{2}/.test(words ?? "") && !element.closest(EXEMPT)) foundEnglish(text.trim());
}

function look(node) {
  if (!node.isConnected) return;
  if (node instanceof Text) return read(node.data, node.parentElement);
  if (!(node instanceof Element)) return;
  for (const name of LABELS) read(node.getAttribute(name), node);
  node.childNodes.forEach(look);
}

window.lookAtStyles = () => {
  for (const element of document.body.querySelectorAll("*")) {
    for (const side of ["::before", "::after"]) read(getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1], element);
  }
};

function hear(changes) {
  if (document.readyState === "loading") return;
  for (const { type, target, addedNodes, attributeName } of changes) {
    if (type === "attributes") read(target.getAttribute(attributeName), target);
    else (type === "childList" ? addedNodes : [target]).forEach(look);
  }
}

const watcher = new MutationObserver(hear);
watcher.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: LABELS });

// What the page has worded, so that it can be worded again in another language.

/** By tag. */
const catalogues = {};
/** The key and variables behind each text. */
const worded = new Map();
/** For each run of text between cards and tags, the whole text and the run's place in it. */
const runs = new Map();
/** A long one is shortened on purpose. */
const names = new Set();
let format;

const fetchFile = fetch;
window.fetch = async (address, ...more) => {
  if (!format && /\/words\/[^/]+$/.test(address)) await listen(address);
  return fetchFile(address, ...more);
};

async function listen(address) {
  const { Catalogue } = await import(new URL("../shell/catalogue.js", address));
  ({ format } = Catalogue.prototype);
  for (const tag of IS_MADE_UP ? LANGUAGES : ["en"]) {
    catalogues[tag] = new Catalogue(await (await fetchFile(new URL(`${tag}.txt`, address))).text());
  }
  Catalogue.prototype.format = function (key, variables, errors) {
    const text = format.call(this, key, variables, errors);
    if (key === "shell-stock-name" || variables.who === "named") names.add(text);
    if (Object.values(catalogues).includes(this) || Object.values(variables).includes(text)) return text;
    worded.set(`${key} ${text}`, { key, variables, text }).set(text, { key, variables, text });
    runsOf(text).forEach((run, place) => /\p{L}/u.test(run) && runs.set(run, { text, place }));
    if (text.includes(MARK)) runs.set(flat(text), { text, place: null });
    return text;
  };
}

const runsOf = (text) => text.split(MARK).filter((_, place) => place % 2 === 0);
const flat = (text) => text.replace(/\uFFFC(.*?)\uFFFC/g, (_, mark) => (/^[<#]/.test(mark) ? "" : mark[0].replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(mark[1])]));

/** A sentence in another language, as are any sentences inside it. */
function again({ key, variables, text }, tag) {
  const inner = (value) => {
    if (typeof value === "string") return worded.has(value) && value.length < text.length ? again(worded.get(value), tag) : value;
    return Array.isArray(value?.value) ? new value.constructor(value.value.map(inner)) : value;
  };
  return format.call(catalogues[tag], key, Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, inner(value)])), []);
}

/** A run in another language. Where that has more runs the last takes the rest, so a line keeps its length. */
function runIn(run, tag) {
  const { text, place } = runs.get(run);
  const other = again(worded.get(text), tag);
  if (place === null) return flat(other);
  const [places, others] = [text, other].map((each) => runsOf(each).map((words, at) => ({ words, at })).filter(({ words }) => /\p{L}/u.test(words)));
  const rank = places.findIndex(({ at }) => at === place);
  return others.slice(rank, rank === places.length - 1 ? undefined : rank + 1).map(({ words }) => words).join("");
}

const uppermost = () => [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;

window.nameOnScreen = (english) => {
  // A closed dialog stays in the page for a moment, and may use the same English in another sense.
  const shown = [...uppermost().querySelectorAll(":not(dialog:not([open]) *)")].flatMap((each) => [each.textContent.trim(), each.ariaLabel]);
  const names = [...worded.values()].filter(({ text }) => shown.includes(flat(text)));
  return flat(names.findLast((each) => flat(again(each, "en")) === english)?.text ?? "");
};

// Words that are cut off.

const seen = new Set();
const range = new Range();
const ruler = new OffscreenCanvas(1, 1).getContext("2d");

function textsIn(root) {
  const [walker, texts] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
  while (walker.nextNode()) {
    const { currentNode: text } = walker;
    const holder = text.parentElement.closest("option:checked")?.closest("select") ?? text.parentElement;
    if (/\p{L}/u.test(text.data) && holder.checkVisibility({ visibilityProperty: true }) && !holder.closest(".visually-hidden")) texts.push(text);
  }
  return texts;
}

/** The box that this text runs out of, if there is one. */
function cutBy(text) {
  const select = text.parentElement.closest("select");
  if (select) {
    const { font, paddingLeft, paddingRight, whiteSpace } = getComputedStyle(select);
    if (whiteSpace === "normal") return select.scrollHeight > select.clientHeight + 1 && select;
    ruler.font = font;
    return ruler.measureText(text.data.trim()).width > select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) && select;
  }
  range.selectNodeContents(text);
  const words = range.getBoundingClientRect();
  // A line's box is taller than its letters.
  const slack = (range.getClientRects()[0]?.height ?? 0) * 0.35;
  let [isWide, isTall, isInFlow] = [true, true, true];
  for (let box = text.parentElement; box && (isWide || isTall) && words.width; box = box.parentElement) {
    const { overflowX, overflowY, backgroundColor, borderLeftWidth, position, display } = getComputedStyle(box);
    const edge = box.getBoundingClientRect();
    if (display === "inline" || display === "contents") continue;
    if (edge.width <= 1) return null; // kept for screen readers
    isWide &&= !/auto|scroll/.test(overflowX) || box.matches(".dialog-body");
    isTall &&= !/auto|scroll/.test(overflowY) && box !== document.body;
    const isFramed = isInFlow && (backgroundColor !== "rgba(0, 0, 0, 0)" || parseFloat(borderLeftWidth) > 0);
    if (isWide && (isFramed || overflowX !== "visible") && (words.left < edge.left - 1 || words.right > edge.right + 1)) return box;
    if (isTall && (isFramed || overflowY !== "visible") && (words.top < edge.top - slack || words.bottom > edge.bottom + slack)) return box;
    isInFlow &&= !/absolute|fixed/.test(position);
    if (position === "fixed") break;
  }
  return isWide && words.width && (words.left < -1 || words.right > innerWidth + 1) && document.documentElement;
}

/** Whether a word is broken across lines for want of room. */
function isSplit(text) {
  range.selectNodeContents(text);
  if (range.getClientRects().length < 2 || text.parentElement.closest("code") || text.parentElement.offsetWidth <= 1) return false;
  return [...text.data.matchAll(/\p{Script=Latin}{4,}/gu)].some(({ index, 0: word }) => {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return new Set([...range.getClientRects()].filter(({ width }) => width > 1).map(({ top }) => top)).size > 1;
  });
}

const nameOf = (element) => element.localName + [...element.classList].slice(0, 1).map((name) => `.${name}`).join("");

function cutOff(texts, tag, words = texts.map(({ data }) => data)) {
  const { scrollWidth, clientWidth } = document.documentElement;
  const sideways = scrollWidth > clientWidth ? [`${tag}: ${location.pathname}${location.hash} scrolls sideways`] : [];
  const cut = texts.flatMap((text, at) => {
    const box = cutBy(text) || (isSplit(text) && text.parentElement);
    return box ? [`${tag}: “${words[at].trim().slice(0, 60)}” is cut off by ${nameOf(box)}, in ${nameOf(box.parentElement?.closest("[class]") ?? box)}`] : [];
  });
  return [...cut, ...sideways];
}

/** The same, with the screen's words changed for a moment. */
function cutOffIn(texts, pieces, tag) {
  const [root, before] = [document.documentElement, texts.map(({ data }) => data)];
  const { lang } = root;
  // A run's neighbours keep their English order, so the spaces between them stay.
  const words = before.map((data, at) => pieces[at].reduce((whole, run) => whole.replace(run.trim(), () => runIn(run, tag)), data));
  // The machine may have no font for Chinese, so a letter as wide stands in for each character.
  texts.forEach((text, at) => (text.data = words[at].replace(/[\u3000-\u9fff\uff00-\uffef]/g, "W\u200b")));
  root.lang = catalogues[tag].locale;
  const found = cutOff(texts, tag, words);
  texts.forEach((text, at) => (text.data = before[at]));
  root.lang = lang;
  return found;
}

/** The catalogue's runs that make up a text, longest first. */
function piecesOf(data) {
  if (names.has(data)) return [];
  if (runs.has(data)) return [data];
  const inside = [...runs.keys()].filter((run) => data.includes(run)).sort((a, b) => b.length - a.length);
  return inside.filter((run) => data !== (data = data.replace(run, MARK)));
}

/** The made-up letters are as wide as some stand-in font makes them, so it is the real languages that are measured. */
window.cutOffNow = () => {
  const texts = textsIn(uppermost()).filter(({ data }) => piecesOf(data).length);
  hear(watcher.takeRecords());
  const pieces = texts.map(({ data }) => piecesOf(data));
  const found = IS_MADE_UP ? LANGUAGES.flatMap((tag) => cutOffIn(texts, pieces, tag)) : cutOff(texts, navigator.language);
  watcher.takeRecords();
  return found;
};

window.lookAtScreen = async () => {
  const keysOf = (text) => piecesOf(text.data).map((run) => `${worded.get(runs.get(run).text).key} ${text.parentElement.className}`);
  if (textsIn(uppermost()).flatMap(keysOf).every((key) => seen.has(key))) return null;
  await document.fonts.ready;
  for (const key of textsIn(uppermost()).flatMap(keysOf)) seen.add(key);
  const labels = new Set([...uppermost().querySelectorAll("[aria-label]:not(.card-text, [data-card])")].map(({ ariaLabel }) => ariaLabel));
  return { cutOff: cutOffNow(), text: `${uppermost().innerText.replace(/\s*\n\s*/g, " | ")}\nLabels: ${[...labels].join(" | ")}` };
};
