import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";

import Ajv from "ajv";

import { endpoint, exportSkillPackage } from "./support/skill_package.js";

const { definitions } = createRequire(import.meta.url)("ask-smapi-model/spec.json");

// Amazon's schema demands synonyms of every slot value, which its own sample skills do not have.
definitions["v1.skill.interactionModel.TypeValueObject"].required = ["value"];
// Swagger's `discriminator` is a hint to code generators, and means something else to Ajv.
Object.values(definitions).forEach((definition) => delete definition.discriminator);

const ajv = new Ajv({ strict: false, validateFormats: false, allErrors: true }).addSchema({ definitions }, "smapi");

function errorsAgainst(definition, document) {
  const validate = ajv.getSchema(`smapi#/definitions/${definition}`);
  return validate(document) ? [] : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`);
}

const manifestErrors = (skill) => errorsAgainst("v1.skill.Manifest.SkillManifestEnvelope", skill);
const modelErrors = (model) => errorsAgainst("v1.skill.interactionModel.InteractionModelData", model);

function pngSize(bytes) {
  assert.equal(bytes.toString("latin1", 1, 4), "PNG");
  return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
}

const skillPackage = exportSkillPackage();
const listings = skillPackage.skill().manifest.publishingInformation.locales;

test("the manifest fits Amazon's schema, and names the endpoint", () => {
  const skill = skillPackage.skill();
  assert.deepEqual(manifestErrors(skill), []);
  assert.equal(skill.manifest.apis.custom.endpoint.uri, endpoint);
});

for (const [locale, listing] of Object.entries(listings)) {
  test(`${locale} has a model that fits Amazon's schema, and icons of the right sizes`, () => {
    assert.deepEqual(modelErrors(skillPackage.model(locale)), []);
    const icon = (uri) => skillPackage.read(uri.replace("file://", ""));
    assert.deepEqual(pngSize(icon(listing.smallIconUri)), [108, 108]);
    assert.deepEqual(pngSize(icon(listing.largeIconUri)), [512, 512]);
  });
}

test("the validator rejects a broken manifest", () => {
  const skill = skillPackage.skill();
  skill.manifest.apis.custom.endpoint.sslCertificateType = "Homemade";
  assert.match(manifestErrors(skill).join(), /sslCertificateType must be equal to one of the allowed values/);
});

test("the validator rejects a broken model", () => {
  const model = skillPackage.model("en-US");
  delete model.interactionModel.languageModel.types[0].values[0].name.value;
  assert.match(modelErrors(model).join(), /values\/0\/name must have required property 'value'/);
});
