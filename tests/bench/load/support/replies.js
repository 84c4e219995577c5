// What the replies were. Refusals and errors are cheap, so a speed means nothing without this.
import { percent } from "./report.js";
import { sum } from "./statistics.js";

/** @typedef {import("./wrk.js").Run} Run */

/**
 * @param {string} whose
 * @param {Run[]} runs
 * @param {{ hasGame?: boolean }} [options]
 */
export function replies(whose, runs, { hasGame = true } = {}) {
  /** @param {keyof Run} key */
  const total = (key) => sum(runs.map((run) => run[key]));
  /** @param {keyof Run} key */
  const share = (key) => percent(total(key) / total("answered"));
  const fewestRounds = Math.min(...runs.map((run) => run.rounds / run.answered));
  const lost = total("socketErrors") + total("timeouts");
  const failures = lost + total("apologies") + total("non200");

  const rounds = `${share("rounds")} combat rounds (${percent(fewestRounds)} in the leanest run)`;
  const game = `${rounds}, ${share("apologies")} apologies, `;
  return [
    `- ${whose}: ${hasGame ? game : ""}${share("non200")} not 200; ${lost} socket errors or timeouts.`,
    ...(failures > 0 ? [`**Unsound: ${failures} requests failed.**`] : []),
    ...(hasGame && !(fewestRounds > 0.5) ? ["**Unsound: most turns should be rounds.**"] : []),
  ].join(" ");
}
