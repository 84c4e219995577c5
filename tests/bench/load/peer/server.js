// Serves the peer on a free loopback port, and announces it as `lantern serve` does.
import { ExpressAdapter } from "ask-sdk-express-adapter";
import express from "express";
import { skill } from "./skill.js";

// Our local mode checks neither signatures nor timestamps.
const adapter = new ExpressAdapter(skill, false, false);

const app = express();
// Nobody caches a POST, so the peer should not pay for hashing its replies.
app.disable("etag");
app.disable("x-powered-by");
app.post("/alexa", adapter.getRequestHandlers());

const server = app.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`The peer is listening on http://127.0.0.1:${port}`);
});
