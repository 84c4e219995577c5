// Runs the built program. Everything started or written here is cleaned up when its test ends.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));
const program = process.env.LANTERN ?? join(repository, "build", "lantern");

const scratch = mkdtempSync(join(tmpdir(), "lantern-clients-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function temporaryFolder() {
  return mkdtempSync(join(scratch, "test-"));
}

/** Runs a command to its end, and returns what it printed. Throws if it fails. */
export function lantern(...flags) {
  return execFileSync(program, flags, { encoding: "utf8", stdio: "pipe" }).trim();
}

/** Starts a server on a free port, and returns the URL that it announces on its first line. */
async function start(test, ...flags) {
  const server = spawn(program, [...flags, "--port", "0"], { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  server.stderr.on("data", (chunk) => (log += chunk));
  const closed = once(server, "close");
  test.after(() => {
    server.kill();
    return closed;
  });
  const [firstLine] = await Promise.race([once(createInterface(server.stdout), "line"), closed]);
  const url = String(firstLine).match(/http:\/\/[\w.]+:\d+/);
  if (!url) {
    throw new Error(`lantern ${flags[0]} announced no URL:\n${log}`);
  }
  return url[0];
}

export function serve(test) {
  return start(test, "serve", "--seed", "7", "--db", join(temporaryFolder(), "lantern.db"));
}

export async function servePublicly(test) {
  const database = join(temporaryFolder(), "lantern.db");
  const key = lantern("keys", "add", "tests", "--db", database);
  return { url: await start(test, "serve", "--public", "--db", database), key };
}

export function serveStudio(test, locales) {
  return start(test, "studio", "--locales", locales);
}
