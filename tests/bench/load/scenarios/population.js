import { compare, speedCells, speedHeadings } from "../support/compare.js";
import { replies } from "../support/replies.js";
import { figure, percent, table, verdict } from "../support/report.js";
import { enrol } from "../support/wrk.js";

/** @type {import("../run.js").Scenario} */
export async function population({ servers, seconds, scaled }) {
  const players = scaled(1000, 50);
  const strides = [10, 100];
  // A server for each size, so that both sets of active players are at the same point in the story.
  const contenders = [];
  for (const stride of strides) {
    const server = await servers.lantern();
    await enrol(server, players * stride);
    contenders.push({ server, players, stride });
  }
  const results = await compare(contenders, seconds);
  const [few, many] = results;
  return {
    setting:
      `${figure(players)} active players, spread among others who have played one turn; ` +
      `the median of three ${seconds} s runs.`,
    table: table(
      ["Stored players", ...speedHeadings],
      results.map((result, index) => [figure(players * strides[index]), ...speedCells(result)]),
    ),
    findings: [
      verdict("Slowdown", 1 - many.rate / few.rate, "at most", 0.2, percent),
      replies("Replies", [...few.runs, ...many.runs]),
    ],
  };
}
