// The skill package, as `lantern export alexa` writes it.
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { lantern, temporaryFolder } from "./lantern.js";

export const endpoint = "https://example.com/alexa";

export function exportSkillPackage() {
  const folder = temporaryFolder();
  lantern("export", "alexa", folder, "--endpoint", endpoint);
  const read = (path) => readFileSync(join(folder, "skill-package", path));
  return {
    read,
    skill: () => JSON.parse(read("skill.json")),
    model: (locale) => JSON.parse(read(`interactionModels/custom/${locale}.json`)),
  };
}
