// Runs wrk with wrk/players.lua, and measures the server meanwhile.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { adopt } from "./children.js";
import { cpuMicroseconds, residentMegabytes } from "./usage.js";

/**
 * @typedef {object} Load
 * @property {number} players
 * @property {number} seconds The run's length or, with `turns`, its limit.
 * @property {number} [turns] Send only so many, and wait for their replies.
 * @property {number} [stride] Play every so many of the enrolled players.
 * @property {number} [connections]
 */

/**
 * Counts of replies and failures; latencies in ms; CPU in µs a turn; resident memory in MB.
 * @typedef {Record<"answered" | "named" | "rounds" | "apologies" | "non200" | "socketErrors" | "timeouts" | "seconds"
 *   | "p50" | "p99" | "slowest" | "rate" | "cpu" | "memory", number>} Run
 */

/** @typedef {import("./servers.js").Server} Server */

const scripts = fileURLToPath(new URL("../wrk", import.meta.url));

/** Alexa gives up after as long. */
export const timeoutSeconds = 8;

/**
 * @param {Server} server
 * @param {"enrol" | "fight"} mode
 * @param {Load} load
 * @returns {Promise<Run>}
 */
async function wrk(server, mode, { players, seconds, turns = 0, stride = 1, connections = 32 }) {
  const flags = ["-t1", `-c${connections}`, `-d${seconds}s`, `-T${timeoutSeconds}s`, "-s", "players.lua", server.url];
  const words = [mode, randomUUID(), players, stride, turns].map(String);
  const cpuBefore = cpuMicroseconds(server.pid);
  const running = promisify(execFile)("wrk", [...flags, "--", ...words], { cwd: scripts });
  adopt(running.child);
  const { stdout, stderr } = await running;
  const report = stdout.match(/^\{.*\}$/m);
  if (!report) {
    throw new Error(`wrk made no report:\n${stderr}`);
  }
  const run = JSON.parse(report[0]);
  return {
    ...run,
    rate: run.answered / run.seconds,
    cpu: (cpuMicroseconds(server.pid) - cpuBefore) / run.answered,
    memory: residentMegabytes(server.pid),
  };
}

/**
 * A limit that only a stuck server should reach.
 * @param {number} turns
 */
export function secondsAllowedFor(turns) {
  return timeoutSeconds + Math.ceil(turns / 250);
}

/**
 * Stores players, by playing one turn for each. It names their heroes, which `fight` relies on.
 * @param {Server} server
 * @param {number} players
 */
export async function enrol(server, players) {
  const { named } = await wrk(server, "enrol", { players, turns: players, seconds: secondsAllowedFor(players) });
  if (named < players) {
    throw new Error(`only ${named} of ${players} players were enrolled`);
  }
}

/**
 * @param {Server} server
 * @param {Load} load
 */
export function fight(server, load) {
  return wrk(server, "fight", load);
}
