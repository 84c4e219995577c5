// The squares in sight, north at the top. It is a table, so that a screen reader can walk it.
import { byId, element, unseen } from "../common/dom.js";
import { word } from "./words.js";

/** @typedef {{name: string, shape: string, wordKey: string}} Mark */

/** What each letter of `state.map` stands for, besides "." (open) and "#" (wall). @type {Record<string, Mark>} */
const marks = {
  "@": { name: "you", shape: "●", wordKey: "page_you" },
  E: { name: "enemy", shape: "▲", wordKey: "page_enemy" },
  e: { name: "unaware", shape: "△", wordKey: "page_unaware" },
  A: { name: "ally", shape: "■", wordKey: "page_ally" },
  L: { name: "landmark", shape: "◆", wordKey: "page_landmark" },
};

/** @param {Mark} mark */
function drawn({ name, shape }) {
  return element("span", { className: `mark ${name}`, ariaHidden: "true" }, shape);
}

/** @param {string} letter */
function square(letter) {
  const mark = marks[letter];
  if (!mark) {
    return element("td", { className: letter === "#" ? "wall" : "open" });
  }
  return element("td", {}, drawn(mark), unseen(word(mark.wordKey)));
}

/** @param {string[]} rows empty at the hideout */
export function showMap(rows) {
  byId("surroundings", HTMLElement).hidden = rows.length === 0;
  byId("map", HTMLElement).replaceChildren(...rows.map((row) => element("tr", {}, ...Array.from(row, square))));
  byId("legend", HTMLElement).replaceChildren(
    ...Object.values(marks).map((mark) => element("li", {}, drawn(mark), ` ${word(mark.wordKey)}`)),
  );
}
