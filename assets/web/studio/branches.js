// Every way that a template can come out, with how long it takes to say.
import { byId, element } from "../common/dom.js";
import { canSpeak, speak } from "../common/voice.js";

/** @import { Branch } from "./api.js" */

/**
 * @param {Branch[]} branches
 * @param {string} locale
 */
export function showBranches(branches, locale) {
  const items = branches.map(({ label, text, seconds }) =>
    element(
      "li",
      { className: "branch" },
      element("div", {}, element("code", {}, label), element("p", { lang: locale }, text)),
      element("span", { className: "seconds" }, `${seconds.toFixed(1)} s`),
      element("button", { hidden: !canSpeak, ariaLabel: `Hear: ${text}`, onclick: () => speak(text, locale) }, "Hear"),
    ),
  );
  byId("branches", HTMLElement).replaceChildren(...items);
}
