// Lint results, each with how to mend it.
import { element } from "../common/dom.js";

/** @import { Problem } from "./api.js" */

/**
 * @param {HTMLElement} list
 * @param {Problem[]} problems
 */
export function showProblems(list, problems, { withPlace = false } = {}) {
  const items = problems.map(({ file, line, severity, message, mend }) =>
    element(
      "li",
      { className: severity },
      element("span", { className: `badge ${severity}` }, severity),
      withPlace ? ` ${file}:${line}: ${message}` : ` ${message}`,
      element("span", { className: "mend" }, mend),
    ),
  );
  // The list may be a live region: a screen reader should not hear the same problems after every keystroke.
  if (items.map((item) => item.textContent).join("") !== list.textContent) {
    list.replaceChildren(...items);
  }
}
