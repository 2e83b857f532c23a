// Links, host pages and what the page saved in earlier releases still work in a browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { assertHolds, RELEASES, releasesWith } from "../released/support.mjs";
import { PAGE, shows, useChromium } from "./support.mjs";

const KEPT_KEY = "shuffle-verifier:kept";
const open = useChromium();

/** Waits until each text is on show, in a field or outside one. The layout does not matter. */
async function showsAll(page, texts) {
  for (const text of texts) {
    await page.waitForFunction((text) => {
      const isShownIn = (parent) =>
        [...parent.querySelectorAll("*")].some((node) => {
          const own = [node.value, ...[...node.childNodes].map((child) => child.nodeValue)];
          const isHere = node.checkVisibility() && own.join(" ").includes(text);
          return isHere || (node.shadowRoot && isShownIn(node.shadowRoot));
        });
      return isShownIn(document.body);
    }, text);
  }
}

/** Opens the page as a reload does, with this state in its entry of the browser's history. */
function reopen(t, fragment, state) {
  const prepare = (page) => page.addInitScript((state) => history.replaceState(state, ""), state);
  return open(t, fragment, { prepare });
}

for (const { version, folder, readJson, readLines } of RELEASES) {
  test(`${version}: the page gives every link its verdict`, async (t) => {
    const page = await open(t);
    for (const { link, report } of readLines("links.jsonl")) {
      await page.goto("about:blank");
      await page.goto(`${PAGE}#${link}`);
      await shows(page, report.verdict);
    }
  });

  test(`${version}: the element keeps its attributes, properties, events and parts`, async (t) => {
    const page = await open(t, "", { url: "about:blank" });
    await page.addScriptTag({ path: join(root, "dist/shuffle-verifier.global.js") });
    await page.addScriptTag({ path: join(folder, "element.js") });
    assertHolds(await page.evaluate("window.seen"), readJson("element-output.json"));
  });
}

for (const { version, readLines } of releasesWith("history-entries.jsonl")) {
  for (const { fragment, state, shows: texts } of readLines("history-entries.jsonl")) {
    test(`${version}: an entry of the history restores the tab ${state.tab}`, async (t) => {
      const page = await reopen(t, fragment, { ...state, isUnread: true });
      // The page writes its own state over the entry, once it has shown it.
      await page.waitForFunction(() => !history.state.isUnread);
      assert.equal(await page.evaluate("history.state.tab"), state.tab);
      await showsAll(page, texts);
    });
  }
}

for (const { version, folder, readJson, readLines, readText } of releasesWith("kept-hashes.json")) {
  const { hashes } = readJson("kept-hashes.json");
  const valuesOf = ({ serverSeedHash, nextHash, date }) => [
    serverSeedHash,
    nextHash,
    date.slice(0, 4),
  ];
  const keptTab = readLines("history-entries.jsonl").find(
    ({ state }) => state.tab === "kept",
  ).state;

  test(`${version}: a stored list of kept hashes is shown`, async (t) => {
    const page = await reopen(t, "", keptTab);
    await page.evaluate(
      (entry) => localStorage.setItem(...entry),
      [KEPT_KEY, readText("kept-hashes.json")],
    );
    await page.reload();
    await showsAll(page, hashes.flatMap(valuesOf));
  });

  test(`${version}: an export of kept hashes is imported whole`, async (t) => {
    const page = await reopen(t, "", keptTab);
    await page.locator("#kept-file").setInputFiles(join(folder, "kept-hashes.json"));
    const stored = await page.waitForFunction((key) => localStorage.getItem(key), KEPT_KEY);
    const asExported = hashes.map(({ importedOn: _, ...kept }) => kept);
    assertHolds(JSON.parse(await stored.jsonValue()).hashes, asExported);
  });

  test(`${version}: a witness's link is shown`, async (t) => {
    const link = readText("witness-link.txt").trim();
    const kept = Object.fromEntries(new URLSearchParams(link));
    await showsAll(await open(t, link), [...valuesOf(kept), kept.clientSeed]);
  });
}
