// The page's labels, which come from the same locale files as the game's speech.
import { byId, element } from "../common/dom.js";
import { fetchJson, pause } from "../common/http.js";
import { recall, remember } from "../common/memory.js";

/** @typedef {{tag: string, name: string, words: Record<string, string>}} Language */

const retryDelayMs = 3000;
const chooser = byId("language", HTMLSelectElement);

/** Keeps trying, for without words the page cannot even say that it is offline. @returns {Promise<Language[]>} */
async function loadLanguages() {
  for (;;) {
    try {
      return (await fetchJson("/web/words.json")).languages;
    } catch {
      await pause(retryDelayMs);
    }
  }
}

const languages = await loadLanguages();

/** @param {string} tag */
const withoutRegion = (tag) => tag.split("-")[0];

/** The first of these tags that the game speaks. @param {string[]} tags */
function bestLanguage(tags) {
  const candidates = tags.flatMap((tag) => [tag, withoutRegion(tag)]);
  return candidates.map((tag) => languages.find((known) => known.tag === tag)).find(Boolean) ?? languages[0];
}

let language = bestLanguage([recall("language") ?? "", ...navigator.languages, "en"]);

/** @param {string} key */
export function word(key) {
  return language.words[key] ?? key;
}

/** The chosen language, in the browser's own region if it has one: that picks the accent to hear and speak. */
export function locale() {
  return navigator.languages.find((tag) => withoutRegion(tag) === language.tag) ?? language.tag;
}

function labelPage() {
  document.documentElement.lang = language.tag;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = word(node.getAttribute("data-label") ?? "");
    node.setAttribute("aria-label", label);
    if (node instanceof HTMLInputElement) {
      node.placeholder = label;
    } else if (node instanceof HTMLButtonElement) {
      node.title = label;
    }
  }
}

/** Labels the page, now and whenever the player picks another language. @param {() => void} onSwitch */
export function offerLanguages(onSwitch) {
  chooser.append(...languages.map(({ tag, name }) => element("option", { value: tag, lang: tag }, name)));
  chooser.value = language.tag;
  chooser.addEventListener("change", () => {
    language = bestLanguage([chooser.value]);
    remember("language", language.tag);
    labelPage();
    onSwitch();
  });
  labelPage();
}
