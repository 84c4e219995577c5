import { Follower } from "../support/follower.js";
import { figure, percent, table, times, verdict } from "../support/report.js";
import { percentile, sum } from "../support/statistics.js";
import { cpuMicroseconds } from "../support/usage.js";

const groupSize = 20;
const batches = 5;
const batchTurns = 40;

/**
 * @param {number} pid
 * @param {Follower[]} group
 * @param {number} turns
 */
async function play(pid, group, turns) {
  const before = cpuMicroseconds(pid);
  const played = await Promise.all(group.map((player) => player.play(turns)));
  return { turns: played.flat(), cpu: cpuMicroseconds(pid) - before };
}

/** @param {Awaited<ReturnType<typeof play>>[]} played */
function summarize(played) {
  const turns = played.flatMap((batch) => batch.turns);
  const latencies = turns.map((turn) => turn.ms);
  const cpu = sum(played.map((batch) => batch.cpu)) / turns.length;
  const [p50, p99] = [50, 99].map((rank) => percentile(latencies, rank));
  const rounds = turns.filter((turn) => turn.round).length / turns.length;
  return { cpu, p50, cells: [figure(cpu), figure(p50, 1), figure(p99, 1), percent(rounds)] };
}

/** @type {import("../run.js").Scenario} */
export async function veteran({ servers, scaled }) {
  const { url, pid } = await servers.lantern();
  /** @param {string} name */
  const group = (name) => Array.from({ length: groupSize }, (_, index) => new Follower(url, `${name}-${index}`));
  const veterans = group("veteran");
  const storyTurns = scaled(800, 1);
  await play(pid, veterans, storyTurns);
  const level = percentile(veterans.map((player) => player.state?.level ?? 0), 50);

  // Alternated, so that a noisy spell on the machine falls on both.
  const early = [];
  const late = [];
  for (let batch = 0; batch < batches; batch++) {
    early.push(await play(pid, group(`newcomer-${batch}`), batchTurns));
    late.push(await play(pid, veterans, batchTurns));
  }
  const [fresh, seasoned] = [early, late].map(summarize);
  return {
    setting: `${groupSize} players at a time follow the first suggestion on \`/v1/turn\`.`,
    table: table(
      ["Players", "CPU µs a turn", "p50 ms", "p99 ms", "Combat rounds"],
      [
        [`Newcomers, in their first ${batchTurns} turns`, ...fresh.cells],
        [`Veterans, after ${figure(storyTurns)} turns (median level ${level})`, ...seasoned.cells],
      ],
    ),
    findings: [
      verdict("A veteran's CPU, to a newcomer's", seasoned.cpu / fresh.cpu, "at most", 2, times),
      verdict("A veteran's p50, to a newcomer's", seasoned.p50 / fresh.p50, "at most", 2, times),
    ],
  };
}
