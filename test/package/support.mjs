// Makes consumer projects outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { after } from "node:test";
import { launchChromium } from "../../scripts/lib/browsers.mjs";
import { root } from "../../scripts/lib/run.mjs";

export const sha256 = (data) => createHash("sha256").update(data).digest("hex");
export const tool = (name) => join(root, "node_modules/.bin", name);
export const DICE = '{ game: "dice", serverSeed: "def", clientSeed: "abc", nonce: 1 }';

/** A user's shell has none of the settings that `npm test` and `node --test` hand down. */
const HANDED_DOWN = [
  /^npm_(package|lifecycle|command|config_local_prefix)/,
  /^(NODE_TEST|GIT_(DIR|INDEX|WORK)|CARGO_TARGET_DIR)/,
];
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !HANDED_DOWN.some((start) => start.test(name))),
);

/** What a program prints. It must succeed. */
export function run(cwd, program, args, env = {}) {
  const options = { cwd, env: { ...userEnv, ...env }, encoding: "utf8", maxBuffer: 1 << 26 };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${error ?? ""}${stdout}${stderr}`);
  return stdout.trim();
}

const folders = [];
process.on("exit", () => {
  for (const folder of folders) fs.rmSync(folder, { recursive: true, force: true });
});

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), text);
  }
  return folder;
}

export function scratch(files = {}) {
  folders.push(fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "shuffle-verifier-"))));
  return write(folders.at(-1), files);
}

/** The SHA-256 of every file under a folder, by its path. */
export function hashes(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  const files = names.filter((name) => fs.statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, sha256(fs.readFileSync(join(folder, name)))]),
  );
}

/** A copy of the working tree as it is now, committed or not, without what git ignores. */
function copyOfTree(editManifest) {
  const copy = scratch();
  const names = run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const name of names.split("\0").filter((name) => name && fs.existsSync(join(root, name)))) {
    fs.cpSync(join(root, name), join(copy, name), { verbatimSymlinks: true });
  }
  const manifest = JSON.parse(fs.readFileSync(join(copy, "package.json"), "utf8"));
  editManifest?.(manifest);
  return write(copy, { "package.json": JSON.stringify(manifest, null, 2) });
}

export function repositoryOfTree(editManifest) {
  const copy = copyOfTree(editManifest);
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false"];
  run(copy, "git", ["init", "-q"]);
  run(copy, "git", ["add", "."]);
  run(copy, "git", [...settings.flatMap((setting) => ["-c", setting]), "commit", "-qm", "Copy"]);
  return copy;
}

/** The packed package. Test files share it for as long as the build stays the same. */
export function tarball() {
  const key = sha256(
    JSON.stringify(hashes(join(root, "dist"))) + fs.readFileSync(join(root, "package.json")),
  );
  const folder = join(root, "target/tarball");
  const path = join(folder, `${key.slice(0, 16)}.tgz`);
  if (!fs.existsSync(path)) {
    // npm 10, which comes with Node 20, runs `prepare` in spite of --ignore-scripts.
    const copy = copyOfTree((manifest) => delete manifest.scripts.prepare);
    fs.cpSync(join(root, "dist"), join(copy, "dist"), { recursive: true });
    const name = run(copy, "npm", ["pack", "--ignore-scripts", "--silent"]);
    fs.rmSync(folder, { recursive: true, force: true });
    fs.cpSync(join(copy, name), path);
  }
  return path;
}

/** A new project with the package installed. */
export function consumer(files = {}, source = tarball()) {
  const folder = scratch({ "package.json": '{ "private": true, "type": "module" }', ...files });
  run(folder, "npm", ["install", "--no-audit", "--no-fund", "--prefer-offline", source]);
  return folder;
}

/** Gives a project some of the checkout's own packages, at the versions in its lock file. */
export function lend(project, names) {
  for (const name of names) {
    fs.mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    fs.symlinkSync(join(root, "node_modules", name), join(project, "node_modules", name));
  }
  return project;
}

/** Compiles these files of a project as strictly as can be. Gives what the compiler prints. */
export function compile(project, files, options) {
  const compilerOptions = {
    target: "es2022",
    strict: true,
    exactOptionalPropertyTypes: true,
    skipLibCheck: false,
    types: [],
    noEmit: true,
    ...options,
  };
  write(project, { "tsconfig.json": JSON.stringify({ compilerOptions, files }) });
  return run(project, tool("tsc"), []);
}

/** The code blocks under a heading of the manual. */
export function examples(heading, page = "docs/embedding.md") {
  const sections = fs.readFileSync(join(root, page), "utf8").split(/^#+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  assert.ok(section, `${page} has no heading "${heading}"`);
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1]);
}

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Serves a folder for the length of a test, and gives its address. */
export async function serve(t, folder, headers = {}) {
  const server = createServer(({ url }, response) => {
    fs.readFile(join(folder, new URL(url, "http://localhost").pathname), (error, bytes) => {
      const type = TYPES[extname(url)] ?? "application/octet-stream";
      response.writeHead(error ? 404 : 200, { "content-type": type, ...headers }).end(bytes);
    });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Starts Chromium, and gives a function that opens a page. An error on a page fails the test. */
export async function startBrowser() {
  const browser = await launchChromium();
  after(() => browser.close());
  return async (t, url, beforeScripts) => {
    const page = await browser.newPage({ locale: "en-US" });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    t.after(async () => {
      await page.close();
      assert.deepEqual(errors, []);
    });
    await page.addInitScript(() => {
      window.logged = [];
      console.log = (...values) => window.logged.push(values.join(" "));
    });
    if (beforeScripts) await page.addInitScript(beforeScripts);
    await page.goto(url);
    return page;
  };
}

/** The first line that a page logs. */
export async function firstLog(page) {
  return (await page.waitForFunction(() => window.logged[0])).jsonValue();
}
