// The open message: a box for each of its wordings, beside the English.
import { byId, element } from "../common/dom.js";

/** @import { Message } from "./api.js" */
/** @import { Workbook } from "./workbook.js" */

/**
 * @typedef {object} Handlers
 * @property {(key: string) => void} onFocus
 * @property {(key: string, text: string) => void} onEdit
 * @property {(key: string) => void} onSave
 * @property {(key: string) => void} onDiscard
 */

const rows = byId("wordings", HTMLElement);

/** @param {string} key */
const boxId = (key) => `wording-${key}`;

/** Puts `brief` last, and 10 after 9. */
const byVariant = new Intl.Collator("en", { numeric: true }).compare;

/** A line break means nothing in speech. @param {KeyboardEvent} event */
function ignoreEnter(event) {
  if (event.key === "Enter" && !event.isComposing) {
    event.preventDefault();
  }
}

/**
 * @param {string} key
 * @param {string} locale
 * @param {Handlers} handlers
 */
function row(key, locale, { onFocus, onEdit, onSave, onDiscard }) {
  const box = element("textarea", {
    id: boxId(key),
    name: key,
    className: "template",
    lang: locale,
    placeholder: "Not written yet",
    onfocus: () => onFocus(key),
    oninput: () => onEdit(key, box.value),
    onkeydown: ignoreEnter,
  });
  const actions = element(
    "div",
    { className: "actions" },
    element("label", { htmlFor: box.id }, element("code", {}, key)),
    element("button", { type: "button", onclick: () => onDiscard(key) }, "Discard"),
    element("button", { type: "button", className: "primary", title: "Ctrl+S", onclick: () => onSave(key) }, "Save"),
  );
  const english = element("p", { className: "template english", lang: "en" });
  return element("div", { className: "wording" }, actions, english, box);
}

/** @param {string} name */
function argumentButton(name) {
  const insert = () => {
    const box = /** @type {HTMLTextAreaElement} */ (rows.querySelector(".active textarea"));
    box.setRangeText(`{${name}}`, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
    box.focus();
  };
  return element("button", { type: "button", onclick: insert }, `{${name}}`);
}

/**
 * @param {Workbook} workbook
 * @param {Message} message
 * @param {string} activeKey gets a box even if it is a variant that does not exist yet
 * @param {Handlers} handlers
 */
export function showEditor(workbook, message, activeKey, handlers) {
  byId("key", HTMLElement).textContent = message.key;
  byId("role", HTMLElement).textContent = message.role;
  byId("description", HTMLElement).textContent = message.description;
  byId("arguments", HTMLElement).replaceChildren(...message.arguments.map(argumentButton));
  const keys = [...new Set([...workbook.keysOf(message), activeKey])].sort(byVariant);
  rows.replaceChildren(...keys.map((key) => row(key, workbook.locale, handlers)));
}

/**
 * Fills the rows in place, so that the caret and the undo history survive.
 * @param {Workbook} workbook
 * @param {string} activeKey
 */
export function fillWordings(workbook, activeKey) {
  const { drafts } = workbook;
  for (const box of rows.querySelectorAll("textarea")) {
    const key = box.name;
    const text = workbook.text(key) ?? "";
    if (box.value !== text) {
      box.value = text;
    }
    const wording = /** @type {HTMLElement} */ (box.parentElement);
    const english = workbook.messageOf(key)?.english.find((each) => each.key === key);
    wording.querySelector(".english")?.replaceChildren(english?.text ?? "");
    wording.classList.toggle("active", key === activeKey);
    wording.querySelectorAll("button").forEach((button) => (button.hidden = !drafts.has(key)));
  }
}

/** @param {string} key */
export function focusWording(key) {
  byId(boxId(key), HTMLTextAreaElement).focus();
}
