import { replies } from "../support/replies.js";
import { figure, table, verdict } from "../support/report.js";
import { enrol, fight, secondsAllowedFor, timeoutSeconds } from "../support/wrk.js";

/** @type {import("../run.js").Scenario} */
export async function connections({ servers, seconds, scaled }) {
  const open = scaled(1000, 100);
  // More players than connections, so that each has heard one reply before speaking again.
  const players = 2 * open;
  // A count and not a duration, or a connection that starved to the end would go unnoticed.
  const turns = open * Math.max(8 * seconds, 24);
  const server = await servers.lantern();
  await enrol(server, players);
  await fight(server, { players, turns: 8 * players, seconds: secondsAllowedFor(8 * players) });
  const run = await fight(server, { players, turns, connections: open, seconds: secondsAllowedFor(turns) });

  const unanswered = Math.max(0, turns - run.answered);
  const failures = Math.max(unanswered, run.socketErrors) + run.timeouts + run.non200 + run.apologies;
  const counts = [run.answered, run.socketErrors, run.timeouts].map((count) => figure(count));
  return {
    setting: `${figure(open)} connections at once send ${figure(turns)} turns; the timeout is ${timeoutSeconds} s.`,
    table: table(
      ["Answered", "Socket errors", "Timeouts", "p50 ms", "p99 ms", "Slowest ms", "Resident MB"],
      [[...counts, ...[run.p50, run.p99, run.slowest, run.memory].map((value) => figure(value, 1))]],
    ),
    findings: [
      `- All answered: ${failures === 0 ? "**met**" : `**missed** by ${figure(failures)} turns`}.`,
      verdict("p99", run.p99, "at most", 300, (ms) => `${figure(ms)} ms`),
      replies("Replies", [run]),
    ],
  };
}
