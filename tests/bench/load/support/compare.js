// Measures servers in turns, so that a noisy spell on the machine falls on each of them.
import { figure } from "./report.js";
import { percentile } from "./statistics.js";
import { fight } from "./wrk.js";

/** @typedef {import("./wrk.js").Run} Run */
/** @typedef {{ server: import("./servers.js").Server, players: number, stride?: number }} Contender */
/** @typedef {Pick<Run, "rate" | "p50" | "p99" | "cpu" | "memory"> & { runs: Run[] }} Medians */

const repeats = 3;
const warmUpSeconds = 3;

/**
 * @param {Run[]} runs
 * @returns {Medians}
 */
function medians(runs) {
  /** @param {keyof Run} key */
  const of = (key) => percentile(runs.map((run) => run[key]), 50);
  return { rate: of("rate"), p50: of("p50"), p99: of("p99"), cpu: of("cpu"), memory: of("memory"), runs };
}

/**
 * @param {Contender[]} contenders
 * @param {number} seconds
 */
export async function compare(contenders, seconds) {
  for (const { server, ...load } of contenders) {
    await fight(server, { ...load, seconds: Math.min(seconds, warmUpSeconds) });
  }
  const runs = contenders.map(() => /** @type {Run[]} */ ([]));
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [index, { server, ...load }] of contenders.entries()) {
      runs[index].push(await fight(server, { ...load, seconds }));
    }
  }
  return runs.map(medians);
}

export const speedHeadings = ["Turns a second", "Range", "p50 ms", "p99 ms", "CPU µs a turn", "Resident MB"];

/** @param {Medians} medians */
export function speedCells({ rate, p50, p99, cpu, memory, runs }) {
  const rates = runs.map((run) => run.rate);
  const range = `${figure(Math.min(...rates))}–${figure(Math.max(...rates))}`;
  return [figure(rate), range, figure(p50, 1), figure(p99, 1), figure(cpu), figure(memory, 1)];
}
