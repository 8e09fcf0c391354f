import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, ...globals.node } },
    rules: { "max-len": ["error", 120], eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }] },
  },
];
