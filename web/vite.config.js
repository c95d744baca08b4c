import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page live under any sub-path.
  base: "./",
  build: {
    outDir: "../src/defausse/_server/page",
    emptyOutDir: true,
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
