import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    linterOptions: { noInlineConfig: true },
    rules: {
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "no-param-reassign": "error",
      "no-shadow": "error",
      "no-var": "error",
      "no-warning-comments": ["error", { terms: ["ts-ignore", "ts-nocheck", "ts-expect-error"], location: "anywhere" }],
      "prefer-const": "error",
    },
  },
];
