// Links and a host page made for release 0.1.0 still work in a browser.
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/run.mjs";
import { assertHolds, RELEASE, readJson, readLines } from "../released/support.mjs";
import { PAGE, shows, useChromium } from "./support.mjs";

const open = useChromium();

test("the page gives every released link its verdict", async (t) => {
  const page = await open(t);
  for (const { link, report } of readLines("links.jsonl")) {
    await page.goto("about:blank");
    await page.goto(`${PAGE}#${link}`);
    await shows(page, report.verdict);
  }
});

test("the element keeps its attributes, properties, event and parts", async (t) => {
  const page = await open(t, "", { url: "about:blank" });
  await page.addScriptTag({ path: join(root, "dist/shuffle-verifier.global.js") });
  await page.addScriptTag({ path: join(RELEASE, "element.js") });
  assertHolds(await page.evaluate("window.seen"), readJson("element-output.json"));
});
