// The manual's React and Vue examples, built from the packed package.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import { compile, consumer, examples, lend, serve, startBrowser } from "./support.mjs";

const page = (script) =>
  `<!doctype html><div id="app"></div><script type="module" src="${script}"></script>`;
const project = lend(
  consumer({
    "Bet.tsx": examples("React")[0],
    "react.tsx": `import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import { Bet } from "./Bet";
      createRoot(document.getElementById("app")!).render(<StrictMode><Bet /></StrictMode>);
      // @ts-expect-error: not a game
      export const wrong = <shuffle-verifier request={{ game: "poker" }} boardOnly />;`,
    "react.html": page("./react.tsx"),
    "Bet.vue": examples("Vue")[0],
    "vite.config.js": examples("Vue")[1],
    "vue.js": `import { createApp } from "vue";
      import Bet from "./Bet.vue";
      createApp(Bet).mount("#app");`,
    "vue.html": page("./vue.js"),
  }),
  ["react", "react-dom", "@types/react", "@types/react-dom", "vue", "@vitejs/plugin-vue"],
);
const input = ["react.html", "vue.html"].map((name) => join(project, name));
await vite.build({ root: project, logLevel: "error", build: { rollupOptions: { input } } });
const open = await startBrowser();

function countReports() {
  window.reports = 0;
  addEventListener("report", () => window.reports++);
}

for (const name of ["react", "vue"]) {
  test(`${name}: state that is set from the events neither loops nor undoes typing`, async (t) => {
    const app = await open(
      t,
      `${await serve(t, join(project, "dist"))}/${name}.html`,
      countReports,
    );
    const says = (text) => app.locator("#app > output", { hasText: text }).waitFor();
    await says("Roll: 43.05");
    await app.getByRole("button", { name: "Edit" }).click();
    await app.locator("#nonce").fill("2");
    await says("Roll: 13.41");
    await app.locator("#nonce").fill("x");
    await says("nonce: not_whole_number");
    assert.equal(await app.locator("#nonce").inputValue(), "x");
    assert.equal(await app.evaluate("reports"), 3);
  });
}

test("the element is typed in React's JSX", () => {
  const options = { module: "esnext", moduleResolution: "bundler", jsx: "react-jsx" };
  assert.equal(compile(project, ["react.tsx"], options), "");
});
