// The hero's health, their party and their surroundings.
import { byId, element } from "../common/dom.js";
import { showMap } from "./map.js";
import { word } from "./words.js";

/** @import { Party, State } from "./game.js" */

const hurtBelow = 0.4;

/**
 * @param {string} name
 * @param {number} value
 * @param {number} max
 */
function healthBar(name, value, max) {
  return element(
    "li",
    { className: value < max * hurtBelow ? "hero hurt" : "hero" },
    element("span", {}, name),
    element("span", {}, `${value} / ${max}`),
    element("progress", { max, value, ariaLabel: `${word("page_health")}: ${name}` }),
  );
}

/**
 * @param {Party | null} party
 * @param {string} hero whose own bar is already shown
 */
function showParty(party, hero) {
  const bars = party?.members.map((name, i) => healthBar(name, party.health[i], party.max_health[i])) ?? [];
  const own = party?.members.indexOf(hero);
  const others = bars.filter((_, i) => i !== own);
  byId("party", HTMLElement).hidden = others.length === 0 && !party?.code;
  byId("members", HTMLElement).replaceChildren(...others);
  byId("invitation", HTMLElement).hidden = !party?.code;
  byId("party-code", HTMLElement).textContent = party?.code ?? "";
}

/** @param {State | null} state null until there is a hero */
export function showSheet(state) {
  byId("sheet", HTMLElement).hidden = !state;
  if (state) {
    byId("own-health", HTMLElement).replaceChildren(healthBar(state.hero, state.health, state.max_health));
    showParty(state.party, state.hero);
    showMap(state.map);
  }
}
