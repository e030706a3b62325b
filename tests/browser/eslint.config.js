// For all of the project's web code. Paths count from the repository's root.

import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["**/dist", "**/generated", "target"] },
  js.configs.recommended,
  { files: ["crates/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["{benches,bindings,tests}/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommended],
    plugins: { "react-hooks": hooks },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "react-hooks/exhaustive-deps": "error",
      "react-hooks/rules-of-hooks": "error",
    },
  },
);
