// Unpacks what `./dev package` wrote, and uses it from another folder with an empty environment.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { repository, temporaryFolder } from "./support/lantern.js";

const glibc = /\/(ld-[^/]+|lib(anl|c|dl|m|mvec|pthread|resolv|rt|util))\.so[.\d]*$/;

function unpack() {
  const archives = readdirSync(join(repository, "build")).filter((name) => /^lantern-.*\.tar\.gz$/.test(name));
  assert.equal(archives.length, 1, "run ./dev package, which leaves one archive in build");
  const folder = realpathSync(temporaryFolder());
  execFileSync("tar", ["-xzf", join(repository, "build", archives[0]), "-C", folder, "--strip-components=1"]);
  return folder;
}

const tree = unpack();
const program = join(tree, "bin", "lantern");
const libraries = join(tree, "lib", "lantern");
const elsewhere = { cwd: temporaryFolder(), env: {} };

function run(...flags) {
  return execFileSync(program, flags, { ...elsewhere, encoding: "utf8", stdio: "pipe" });
}

async function start(t, command) {
  const server = spawn(program, [command, "--port", "0"], { ...elsewhere, stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  server.stderr.on("data", (chunk) => (log += chunk));
  const closed = once(server, "close");
  t.after(() => {
    server.kill();
    return closed;
  });
  const [firstLine] = await Promise.race([once(createInterface(server.stdout), "line"), closed]);
  const url = String(firstLine).match(/http:\/\/[\w.]+:\d+/);
  assert.ok(url, `lantern ${command} announced no URL:\n${log}`);
  return { url: url[0], pid: server.pid };
}

async function get(url) {
  const response = await fetch(url);
  assert.equal(response.status, 200, url);
  return response.text();
}

/** Changes the package's copy of a file until the test ends, to tell it from the checkout's. */
function edit(t, path, change) {
  const file = join(tree, "share", "lantern", path);
  const original = readFileSync(file, "utf8");
  writeFileSync(file, change(original));
  t.after(() => writeFileSync(file, original));
}

/** Every reply ends in a question. */
function markWords(t) {
  for (const name of readdirSync(join(tree, "share", "lantern", "locales", "en"))) {
    if (name.endsWith(".arb")) {
      edit(t, `locales/en/${name}`, (text) => text.replaceAll('?",\n', ', packaged?",\n'));
    }
  }
}

test("the package holds the manual", () => {
  assert.ok(existsSync(join(tree, "share", "doc", "lantern", "docs", "operating.md")));
});

test("no library looks for certificates, data or settings where it was built", () => {
  const toolchain = join(realpathSync(repository), ".deps");
  for (const file of readdirSync(libraries).map((name) => join(libraries, name))) {
    assert.ok(!readFileSync(file).includes(toolchain), `${file} names ${toolchain}`);
  }
});

test("serve plays from the package's own words, pages and libraries", async (t) => {
  markWords(t);
  edit(t, "assets/web/play/index.html", (text) => `${text}<!-- packaged -->`);
  const { url, pid } = await start(t, "serve");
  const say = async (text) => {
    const response = await fetch(`${url}/v1/turn`, { method: "POST", body: JSON.stringify({ player: "p1", text }) });
    return response.json();
  };
  assert.equal((await say("call me Ana")).state.hero, "Ana");
  assert.match((await say("status")).speech, /, packaged\?/);
  assert.match(await get(url), /<!-- packaged -->/);

  const mapped = new Set(readFileSync(`/proc/${pid}/maps`, "utf8").match(/\/.*\.so[.\d]*$/gm));
  assert.ok([...mapped].some((file) => file.startsWith(join(libraries, "libicudata"))));
  assert.deepEqual([...mapped].filter((file) => !file.startsWith(libraries) && !glibc.test(file)), []);
});

test("studio shows the package's own words", async (t) => {
  markWords(t);
  const { url } = await start(t, "studio");
  assert.match(await get(url), /<html/);
  assert.match(await get(`${url}/api/messages`), /, packaged\?/);
});

test("lint passes, and reads the package's own files", (t) => {
  run("lint");
  edit(t, "assets/tuning.json", () => "{");
  assert.throws(
    () => run("lint"),
    ({ stdout, stderr }) => (stdout + stderr).includes("tuning.json"),
  );
});

test("replay runs transcripts", () => {
  cpSync(join(repository, "tests", "transcripts"), join(elsewhere.cwd, "transcripts"), { recursive: true });
  assert.match(run("replay", "transcripts/golden"), /[1-9]\d* passed, 0 failed/);
});
