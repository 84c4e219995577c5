// A real game, replayed with the draft in place. Each sentence links to the wording that made it.
import { byId, element } from "../common/dom.js";

/** @import { Preview, Sentence, Turn } from "./api.js" */

const list = byId("turns", HTMLElement);

/** The turn in which the writer last clicked a sentence. */
let clickedTurn = -1;

/**
 * The turn that the writer came from, if it speaks the message, and otherwise the first that does.
 * @param {Turn[]} turns
 * @param {string} messageKey
 */
function turnToShow(turns, messageKey) {
  const speaks = turns.map(({ sentences }) => sentences.some(({ message }) => message === messageKey));
  return speaks[clickedTurn] ? clickedTurn : speaks.indexOf(true);
}

/**
 * @param {Preview} preview
 * @param {{locale: string, messageKey: string, onOpen: (key: string) => void}} context
 */
export function showReplay(preview, { locale, messageKey, onOpen }) {
  /**
   * @param {Sentence} sentence
   * @param {number} turnIndex
   */
  const link = ({ message, wording, text }, turnIndex) => {
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      clickedTurn = turnIndex;
      onOpen(wording);
    };
    const className = message === messageKey ? "sentence edited" : "sentence";
    return element("a", { href: `#${locale}/${wording}`, title: wording, className, onclick }, text);
  };

  /**
   * @param {Turn} turn
   * @param {number} index
   */
  const item = ({ speaker, said, sentences }, index) =>
    element(
      "li",
      { className: "turn", lang: locale },
      element("p", { className: "said" }, `${speaker}: ${said}`),
      element("p", {}, ...sentences.flatMap((sentence) => [link(sentence, index), " "])),
    );

  const items = preview.turns.map(item);
  const shown = turnToShow(preview.turns, messageKey);
  list.replaceChildren(...items);
  const where = shown < 0 ? "This scene does not speak this message." : `Turn ${shown + 1} of ${items.length}.`;
  byId("replay-note", HTMLElement).textContent = `${where} Click a sentence to edit it.`;
  if (shown >= 0) {
    items[shown].ariaCurrent = "true";
    reveal(items[shown]);
  }
}

/** Scrolls the list alone: `scrollIntoView` would drag a narrow page away from the editor. @param {HTMLElement} turn */
function reveal(turn) {
  const top = turn.offsetTop - list.scrollTop;
  if (top < 0 || top + turn.offsetHeight > list.clientHeight) {
    list.scrollTop = turn.offsetTop - list.clientHeight / 3;
  }
}
