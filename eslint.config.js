import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { files: ["crates/viewer/web/**"], languageOptions: { globals: globals.browser } },
  // These run in Node, and send functions to the browser.
  { files: ["tests/page/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // A dump's data files call the page that loads them.
  { files: ["tests/compatibility/**"], languageOptions: { globals: { vkscopeLoaded: "readonly" } } },
];
