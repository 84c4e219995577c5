// The searchable list of messages, each marked with what it still needs.
import { byId, element } from "../common/dom.js";

/** @import { Message } from "./api.js" */
/** @import { Workbook } from "./workbook.js" */

const list = byId("messages", HTMLElement);
const search = byId("search", HTMLInputElement);
const onlyMarked = byId("only-marked", HTMLInputElement);

/** Ignores case and accents, so that "wolfe" finds "Wölfe". @param {string} text */
function folded(text) {
  return text.normalize("NFD").replace(/\p{Mark}/gu, "").toLowerCase();
}

/** @param {Message} message */
function matchesSearch({ key, description, english, wordings }) {
  if (search.value === "") {
    return true;
  }
  const texts = [...english, ...wordings].flatMap((wording) => [wording.key, wording.text]);
  const haystack = folded([key, description, ...texts].join(" "));
  return folded(search.value).split(/\s+/).every((term) => haystack.includes(term));
}

/** "error", "warning" and "unsaved", by message. @param {Workbook} workbook */
function marksIn(workbook) {
  /** @type {Map<Message | undefined, Set<string>>} */
  const marks = new Map();
  const unsaved = [...workbook.drafts.keys()].map((key) => ({ key, severity: "unsaved" }));
  for (const { key, severity } of [...workbook.listing.problems, ...unsaved]) {
    const message = workbook.messageOf(key);
    marks.set(message, new Set(marks.get(message)).add(severity));
  }
  return marks;
}

/**
 * There are thousands, and a keystroke changes one at most.
 * @type {Map<string, {content: string, item: HTMLElement, button: HTMLButtonElement}>}
 */
const entries = new Map();

/**
 * @param {Message} message
 * @param {string[]} marks
 */
function entryFor(message, marks) {
  let entry = entries.get(message.key);
  if (!entry) {
    const button = element("button", { type: "button", value: message.key, tabIndex: -1 });
    entry = { content: "", item: element("li", {}, button), button };
    entries.set(message.key, entry);
  }
  const excerpt = (message.wordings[0] ?? message.english[0])?.text ?? "";
  const content = JSON.stringify([marks, excerpt]);
  if (content !== entry.content) {
    entry.content = content;
    entry.button.replaceChildren(
      element("code", {}, message.key),
      ...marks.map((mark) => element("span", { className: `badge ${mark}` }, mark)),
      element("span", { className: "excerpt" }, excerpt),
    );
  }
  return entry;
}

/**
 * @param {Workbook} workbook
 * @param {string} openKey
 */
export function showMessageList(workbook, openKey) {
  const marks = marksIn(workbook);
  const all = workbook.listing.messages;
  const shown = all
    .filter((message) => matchesSearch(message) && (!onlyMarked.checked || marks.has(message)))
    .map((message) => entryFor(message, [...(marks.get(message) ?? [])]));
  // Before any leave the list, or they would come back still marked.
  for (const button of list.querySelectorAll('[tabindex="0"]')) {
    button.removeAttribute("aria-current");
    button.setAttribute("tabindex", "-1");
  }
  const present = [...list.children];
  if (shown.length !== present.length || shown.some(({ item }, at) => item !== present[at])) {
    list.replaceChildren(...shown.map(({ item }) => item));
  }
  const buttons = shown.map(({ button }) => button);
  byId("count", HTMLElement).textContent = `${buttons.length} of ${all.length}`;

  // Hundreds of tab stops would bury the editor, so the list has one, and arrow keys move within it.
  const open = buttons.find((button) => button.value === openKey);
  open?.setAttribute("aria-current", "true");
  (open ?? buttons[0])?.setAttribute("tabindex", "0");
}

export function revealOpenMessage() {
  list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/** @param {{onFilter: () => void, onOpen: (key: string) => void}} handlers */
export function watchMessageList({ onFilter, onOpen }) {
  search.addEventListener("input", onFilter);
  onlyMarked.addEventListener("change", onFilter);
  list.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) {
      onOpen(button.value);
    }
  });
  list.addEventListener("keydown", (event) => {
    const item = /** @type {Element} */ (event.target).closest("li");
    const neighbour = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[event.key];
    if (neighbour) {
      event.preventDefault();
      neighbour.querySelector("button")?.focus();
    }
  });
}
