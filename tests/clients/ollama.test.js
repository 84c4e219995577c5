// Home Assistant reaches the game through Ollama's API, so these tests use Ollama's own client.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Ollama } from "ollama";

import { serve, servePublicly } from "./support/lantern.js";

function saying(content, model = "lantern-en") {
  return { model, messages: [{ role: "system", content: "You are a voice assistant." }, { role: "user", content }] };
}

test("a local server", async (t) => {
  const ollama = new Ollama({ host: await serve(t) });

  await t.test("lists a model for each language", async () => {
    const { models } = await ollama.list();
    assert.deepEqual(models.map(({ model }) => model).sort(), ["lantern-de", "lantern-en", "lantern-es"]);
  });

  await t.test("ends a chat reply with a question, which keeps the microphone open", async () => {
    const { message, done } = await ollama.chat(saying("call me Ana"));
    assert.equal(message.role, "assistant");
    assert.match(message.content, /Ana.*\?$/);
    assert.ok(done);
  });

  await t.test("streams a reply from the same game", async () => {
    const parts = [];
    for await (const part of await ollama.chat({ ...saying("status"), stream: true })) {
      parts.push(part);
    }
    assert.match(parts.map(({ message }) => message.content).join(""), /Ana/);
    assert.ok(parts.at(-1).done);
  });

  await t.test("names its models when asked for another", async () => {
    await assert.rejects(ollama.chat(saying("attack", "llama3")), { status_code: 404, message: /lantern-en/ });
  });
});

test("a public server", async (t) => {
  const { url, key } = await servePublicly(t);
  const withKey = (bearer) => new Ollama({ host: url, headers: { Authorization: `Bearer ${bearer}` } });

  await t.test("refuses a missing or wrong key", async () => {
    await assert.rejects(new Ollama({ host: url }).list(), { status_code: 401 });
    await assert.rejects(withKey(`${key}0`).chat(saying("attack")), { status_code: 401 });
  });

  await t.test("plays with the right one", async () => {
    assert.ok((await withKey(key).list()).models.length > 0);
    assert.match((await withKey(key).chat(saying("call me Bo"))).message.content, /Bo/);
  });
});
