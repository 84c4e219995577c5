// Paths are relative to the repository's root, where `npm run lint` starts ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "prefer-const": "error" } },
  { files: ["tests/clients/**", "tests/bench/load/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/clients/support/speech_stubs.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["assets/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Players' and writers' text must stay text: build nodes with element().",
        })),
      ],
    },
  },
];
