// No child outlives the benchmark, however it ends.

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();

process.on("exit", () => running.forEach((child) => child.kill("SIGKILL")));
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));

/** @param {import("node:child_process").ChildProcess} child */
export function adopt(child) {
  running.add(child);
  child.on("close", () => running.delete(child));
}
