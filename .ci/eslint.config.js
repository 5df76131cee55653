// Run from the repository's root.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["crates/cli/tests/{samples,drafts}/**"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["crates/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["crates/**/*.cjs"], languageOptions: { globals: globals.node } },
  { files: [".ci/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    // Solutions as an online judge takes them: a script whose one function is called from outside.
    files: ["crates/cli/tests/solutions/**", "docs/course/**"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^calculateMinimumHP$" }] },
  },
];
