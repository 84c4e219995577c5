import { compare, speedCells, speedHeadings } from "../support/compare.js";
import { replies } from "../support/replies.js";
import { figure, table, times, verdict } from "../support/report.js";
import { enrol } from "../support/wrk.js";

/** @type {import("../run.js").Scenario} */
export async function peer({ servers, seconds, scaled }) {
  const players = scaled(1000, 100);
  const lantern = await servers.lantern();
  await enrol(lantern, players);
  const contenders = [lantern, await servers.peer()].map((server) => ({ server, players }));
  const [ours, theirs] = await compare(contenders, seconds);
  return {
    setting: `${figure(players)} players on 32 connections; the median of three ${seconds} s runs.`,
    table: table(
      ["Server", ...speedHeadings],
      [
        ["Hollow Lantern, every turn saved", ...speedCells(ours)],
        ["ASK SDK on Express, no game, nothing saved", ...speedCells(theirs)],
      ],
    ),
    findings: [
      verdict("Turns a second, to the peer's", ours.rate / theirs.rate, "at least", 1.5, times),
      verdict("Memory, to the peer's", ours.memory / theirs.memory, "at most", 0.5, times),
      replies("Our replies", ours.runs),
      replies("The peer's replies", theirs.runs, { hasGame: false }),
    ],
  };
}
