// Starts servers on free loopback ports, and stops them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { adopt } from "./children.js";

/** @typedef {{ url: string, pid: number, folder: string }} Server */

export const buildFolder = fileURLToPath(new URL("../../../../build", import.meta.url));
export const databaseName = "lantern.db";
const peerScript = fileURLToPath(new URL("../peer/server.js", import.meta.url));
const patienceMs = 30_000;

/**
 * A line with no level, such as a crash or a failure to start, counts as an error.
 * @param {string} line
 */
const isProblem = (line) => line.trim() !== "" && !line.includes('"level":"info"');

export class Servers {
  /** @type {(() => Promise<void>)[]} */
  #stops = [];
  #program;
  #scratch;

  /** @param {string} program */
  constructor(program) {
    this.#program = program;
    // Not the system's temporary folder, which may be in memory, where a flush is free.
    mkdirSync(buildFolder, { recursive: true });
    this.#scratch = mkdtempSync(join(buildFolder, "load-"));
    process.on("exit", () => rmSync(this.#scratch, { recursive: true, force: true }));
  }

  lantern() {
    const flags = ["serve", "--host", "127.0.0.1", "--port", "0", "--seed", "7", "--db"];
    return this.#start("lantern", (folder) => [this.#program, ...flags, join(folder, databaseName)]);
  }

  peer() {
    return this.#start("peer", () => [process.execPath, peerScript], { NODE_ENV: "production" });
  }

  /** Stops them all, and passes on the last warnings and errors that they logged. */
  async stop() {
    await Promise.all(this.#stops.splice(0).map((stop) => stop()));
  }

  /**
   * @param {string} name
   * @param {(folder: string) => string[]} command
   * @param {Record<string, string>} [variables]
   * @returns {Promise<Server>}
   */
  async #start(name, command, variables = {}) {
    const folder = mkdtempSync(join(this.#scratch, `${name}-`));
    const logPath = join(folder, "stderr.log");
    const log = openSync(logPath, "w");
    const [program, ...flags] = command(folder);
    const child = spawn(program, flags, { stdio: ["ignore", "pipe", log], env: { ...process.env, ...variables } });
    closeSync(log);
    adopt(child);
    await once(child, "spawn");
    const closed = once(child, "close");
    this.#stops.push(async () => {
      child.kill();
      const impatience = setTimeout(() => child.kill("SIGKILL"), patienceMs);
      await closed;
      clearTimeout(impatience);
      const problems = readFileSync(logPath, "utf8").split("\n").filter(isProblem);
      if (problems.length > 0) {
        console.error(`${name} logged:\n${problems.slice(-5).join("\n")}`);
      }
    });

    const lines = createInterface(/** @type {import("node:stream").Readable} */ (child.stdout));
    const [firstLine] = await Promise.race([once(lines, "line", { signal: AbortSignal.timeout(patienceMs) }), closed]);
    const url = String(firstLine).match(/http:\/\/127\.0\.0\.1:\d+/)?.[0];
    if (!url || !child.pid) {
      throw new Error(`${name} announced no loopback URL`);
    }
    console.error(`${name} is process ${child.pid}, at ${url}`);
    return { url, pid: child.pid, folder };
  }
}
