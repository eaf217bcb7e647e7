import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "grader/tests/zoo/programs"] },
  js.configs.recommended,
  { files: ["grader/tests/programs/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["grader/**/src/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["grader/src/publish/site/*.js"], languageOptions: { sourceType: "module" } },
];
