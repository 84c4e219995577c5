import { statSync } from "node:fs";
import { join } from "node:path";
import { replies } from "../support/replies.js";
import { figure, percent, table, verdict } from "../support/report.js";
import { databaseName } from "../support/servers.js";
import { enrol, fight, secondsAllowedFor } from "../support/wrk.js";

// Few players and many turns: a save rightly grows until the story ends, before the second point.
const players = 100;
const points = 3;
// Steady growth would add half between the last two points. Allocators and free pages wander by less than this.
const tolerance = 0.1;

/** @param {string} path */
const bytes = (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** @type {import("../run.js").Scenario} */
export async function growth({ servers, scaled }) {
  const turnsEach = scaled(800, 10);
  const turns = players * turnsEach;
  const server = await servers.lantern();
  const database = join(server.folder, databaseName);
  await enrol(server, players);

  const runs = [];
  for (let point = 0; point < points; point++) {
    const run = await fight(server, { players, turns, seconds: secondsAllowedFor(turns) });
    if (run.answered < turns) {
      throw new Error(`only ${run.answered} of ${turns} turns were answered in time`);
    }
    // The log is shown apart: its size follows the checkpoints, not the players.
    runs.push({ ...run, disk: bytes(database) / players, log: bytes(`${database}-wal`) / 2 ** 20 });
  }
  const [before, last] = runs.slice(-2);
  return {
    setting: `${players} players play through the story and on into the endgame.`,
    table: table(
      ["Turns a player", "Resident MB", "Database bytes a player", "Write-ahead log MB"],
      runs.map((run, index) => [
        figure(turnsEach * (index + 1)),
        figure(run.memory, 1),
        figure(run.disk),
        figure(run.log, 1),
      ]),
    ),
    findings: [
      verdict("Memory's growth in the last third", last.memory / before.memory - 1, "at most", tolerance, percent),
      verdict("The database's growth in the last third", last.disk / before.disk - 1, "at most", tolerance, percent),
      replies("Replies", runs),
    ],
  };
}
