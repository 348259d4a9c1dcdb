import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

// Without types, these rules cannot tell a new method of iterators from the old one of arrays.
const sharedWithArrays = "every filter find flatmap foreach map reduce some"
  .split(" ")
  .map((method) => `es-x/no-iterator-prototype-${method}`);

export default [
  js.configs.recommended,
  // The pages must load on Safari 15.0. `compat` checks the browser's features, and `es` the
  // language's. That Safari has all of ES2021 but lookbehind, and of later versions, class fields.
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2021"],
  {
    settings: { browsers: ["safari 15", "ios_saf 15.0"], "es-x": { aggressive: true } },
    rules: {
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-class-instance-fields": "off",
      "es-x/no-class-private-fields": "off",
      "es-x/no-class-private-methods": "off",
      ...Object.fromEntries(sharedWithArrays.map((name) => [name, "off"])),
    },
  },
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-nested-ternary": "error",
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-multi-assign": "error",
      "no-return-assign": ["error", "always"],
    },
  },
];
