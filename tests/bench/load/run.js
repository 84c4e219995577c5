// The load benchmark. Markdown goes to standard output, and progress to standard error.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { connections } from "./scenarios/connections.js";
import { growth } from "./scenarios/growth.js";
import { peer } from "./scenarios/peer.js";
import { population } from "./scenarios/population.js";
import { veteran } from "./scenarios/veteran.js";
import { buildFolder, Servers } from "./support/servers.js";

/**
 * @callback Scenario
 * @param {{ servers: Servers, seconds: number, scaled: (size: number, least: number) => number }} bench
 * @returns {Promise<{ setting: string, table: string, findings: string[] }>}
 */

/** @type {Record<string, Scenario>} */
const scenarios = { peer, connections, population, veteran, growth };

const usage = `Usage: node tests/bench/load/run.js [SCENARIO...] [OPTIONS]

Scenarios, all by default: ${Object.keys(scenarios).join(", ")}

  --seconds N     The length of each timed run, from 1 to 600 (5)
  --scale X       Multiplies the numbers of players and turns, up to 10; 0.1 makes a quick trial (1)
  --lantern PATH  The program ($LANTERN, or build/lantern)

Needs Linux, wrk, and \`npm install --prefix tests/bench/load\`.
Exits 0 even if a target is missed, 1 if a scenario cannot run, and 2 on bad usage.`;

function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seconds: { type: "string", default: "5" },
      scale: { type: "string", default: "1" },
      lantern: { type: "string", default: process.env.LANTERN ?? join(buildFolder, "lantern") },
      help: { type: "boolean", short: "h" },
    },
  });
  const [seconds, scale] = [Number(values.seconds), Number(values.scale)];
  const unknown = positionals.find((name) => !Object.hasOwn(scenarios, name));
  if (unknown !== undefined) {
    throw new Error(`there is no scenario called "${unknown}"`);
  }
  if (!Number.isInteger(seconds) || seconds < 1 || seconds > 600) {
    throw new Error("--seconds must be a whole number from 1 to 600");
  }
  if (!(scale > 0 && scale <= 10)) {
    throw new Error("--scale must be above 0 and at most 10");
  }
  const names = positionals.length > 0 ? positionals : Object.keys(scenarios);
  return { names, seconds, scale, program: values.lantern, help: values.help };
}

/** @param {ReturnType<typeof readOptions>} options */
async function run({ names, seconds, scale, program }) {
  const servers = new Servers(program);
  /** @type {(size: number, least: number) => number} */
  const scaled = (size, least) => Math.max(least, Math.round(size * scale));
  for (const name of names) {
    try {
      const { setting, table, findings } = await scenarios[name]({ servers, seconds, scaled });
      console.log(`## ${name}\n\n${setting}\n\n${table}\n\n${findings.join("\n")}\n`);
    } catch (error) {
      console.error(`${name} could not run: ${/** @type {Error} */ (error).message}`);
      process.exitCode = 1;
    } finally {
      await servers.stop();
    }
  }
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${/** @type {Error} */ (error).message}\n\n${usage}`);
  process.exit(2);
}
if (options.help) {
  console.log(usage);
} else {
  await run(options);
}
