// The manual's examples in a Vite app and a webpack app, neither with any set-up for the package.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import * as vite from "vite";
import webpack from "webpack";
import { consumer, examples, firstLog, serve, startBrowser, write } from "./support.mjs";

const SHARING = `import "shuffle-verifier/element";
import { load } from "shuffle-verifier";
const reports = [1, 2].map(() => new Promise((resolve) => {
  const element = document.body.appendChild(document.createElement("shuffle-verifier"));
  element.addEventListener("report", resolve);
}));
await Promise.all([load(), ...reports]);
console.log("instances", window.instances);`;

const WORKERS = `import { load } from "shuffle-verifier";
const pair = { game: "dice", serverSeed: "def", clientSeed: "abc" };
const { matches } = await (await load()).scan({ ...pair, from: 2, to: 2, where: { atLeast: 0 } });
console.log(matches[0].result, "replies", window.replies > 1);`;

const AUDIT = `import "shuffle-verifier/audit-element";
const element = document.body.appendChild(document.createElement("shuffle-audit"));
element.addEventListener("report", ({ detail }) => detail && console.log(detail.findings[0].verdict));
element.add([new File(["game,server_seed,client_seed,nonce,result\\ndice,def,abc,1,43.05"], "bets.csv")]);`;

/** Each app's code, and what it logs. */
const APPS = {
  library: [examples("The library")[0], "verified 43.05"],
  results: [examples("Results alone")[0], "20 21 4 true"],
  slim: [examples("Supplying the wasm")[1], "43.05"],
  element: [examples("The report event")[0], "verified"],
  audit: [AUDIT, "incomplete"],
  sharing: [SHARING, "instances 1"],
  workers: [WORKERS, "13.41 replies true"],
};
const names = Object.keys(APPS);
const byName = (value, key = (name) => name) =>
  Object.fromEntries(names.map((name) => [key(name), value(name)]));
const pages = byName(
  (name) => `<!doctype html><body><script type="module" src="./${name}.js"></script>`,
  (name) => `${name}.html`,
);
const project = consumer({
  ...pages,
  ...byName(
    (name) => APPS[name][0],
    (name) => `${name}.js`,
  ),
});
const open = await startBrowser();

function countInstancesAndReplies() {
  Object.assign(window, { instances: 0, replies: 0 });
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (...args) => {
    window.instances++;
    return instantiate(...args);
  };
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => window.replies++);
    }
  };
}

async function checkApps(t, address) {
  for (const name of names) {
    await t.test(name, async (t) => {
      const page = await open(t, `${address}/${name}.html`, countInstancesAndReplies);
      assert.equal(await firstLog(page), APPS[name][1]);
    });
  }
}

/** The whole module is larger than all that a first verdict needs, and only a job fetches it. */
async function assertSplit(t, address) {
  const bytesFetchedBy = async (name) => {
    const page = await open(t, `${address}/${name}.html`, countInstancesAndReplies);
    await firstLog(page);
    return page.evaluate(() =>
      performance.getEntriesByType("resource").reduce((sum, it) => sum + it.decodedBodySize, 0),
    );
  };
  assert.ok(2 * (await bytesFetchedBy("element")) < (await bytesFetchedBy("workers")));
}

const viteSettings = { root: project, configFile: false, logLevel: "error" };

test("Vite's dev server", async (t) => {
  const server = await vite.createServer({ ...viteSettings, server: { host: "127.0.0.1" } });
  t.after(() => server.close());
  await server.listen();
  await checkApps(t, server.resolvedUrls.local[0].replace(/\/$/, ""));
});

test("Vite's build", async (t) => {
  const input = byName((name) => join(project, `${name}.html`));
  await vite.build({ ...viteSettings, build: { outDir: "vite", rollupOptions: { input } } });
  await checkApps(t, await serve(t, join(project, "vite")));
  await assertSplit(t, await serve(t, join(project, "vite")));
});

test("webpack", async (t) => {
  const path = join(project, "webpack");
  const stats = await promisify(webpack)({
    mode: "production",
    context: project,
    entry: byName((name) => `./${name}.js`),
    output: { path, publicPath: "/" },
    performance: false,
  });
  assert.equal(stats.toString("errors-warnings"), "webpack compiled successfully");
  await checkApps(t, await serve(t, write(path, pages)));
  await assertSplit(t, await serve(t, path));
});
