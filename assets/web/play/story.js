// The conversation so far. It is a live region, so a screen reader speaks each new line.
import { byId, element, unseen } from "../common/dom.js";
import { word } from "./words.js";

const mostLines = 200;
const story = byId("story", HTMLElement);

function showLatest() {
  story.scrollTop = story.scrollHeight;
}

// A phone's keyboard, a notice or a second row of suggestions all shrink the story.
new ResizeObserver(showLatest).observe(story);

/** @param {HTMLElement} line */
function add(line) {
  story.append(line);
  if (story.childElementCount > mostLines) {
    story.firstElementChild?.remove();
  }
  showLatest();
}

/**
 * @param {string} text
 * @param {string} lang
 */
export function addPlayerLine(text, lang) {
  add(element("p", { className: "said", lang }, unseen(`${word("page_you")}: `), text));
}

/**
 * @param {string} text
 * @param {string} lang
 */
export function addGameLine(text, lang) {
  add(element("p", { className: "told", lang }, text));
}
