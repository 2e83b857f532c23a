// An image, wherever it is pasted or dropped, gets the advice on how to copy its text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, DICE, hostPage, isInView, paste, sha256, shows, useChromium } from "./support.mjs";

const open = useChromium();
const ADVICE = ".error:has-text('This is an image')";
const PNG = { name: "shot.png", type: "image/png", bytes: [137, 80, 78, 71, 13, 10, 26, 10, 0] };
const CSV = `game,server_seed,server_seed_hash,client_seed,nonce,result
dice,def,${sha256("def")},abc,1,43.05\n`;

/** Pastes or drops files as a browser does, and gives whether the page took them. */
const give = (target, how, files = [PNG], text = "") =>
  target.evaluate(
    (node, [how, files, text]) => {
      const transfer = new DataTransfer();
      for (const { name, type, bytes } of files)
        transfer.items.add(new File([Uint8Array.from(bytes)], name, { type }));
      if (text) transfer.setData("text/plain", text);
      const init = { bubbles: true, composed: true, cancelable: true };
      const drag = (type) => new DragEvent(type, { ...init, dataTransfer: transfer });
      const events =
        how === "paste"
          ? [new ClipboardEvent(how, { ...init, clipboardData: transfer })]
          : [drag("dragover"), drag("drop")];
      return events.every((event) => !node.dispatchEvent(event));
    },
    [how, files, text],
  );

async function assertAdvised(page, where) {
  await page.locator(ADVICE).waitFor();
  assert.ok(await isInView(page, ADVICE), where);
}

for (const how of ["paste", "drop"]) {
  test(`a ${how} of an image on a bet holds its verdict back, and loses nothing`, async (t) => {
    const page = await open(t, `${DICE}&claimed=43.05`);
    for (const where of ["#paste", ".inputs", "shuffle-verifier .result", "footer"]) {
      await shows(page, "verified");
      await page.locator(where).scrollIntoViewIfNeeded();
      assert.ok(await give(page.locator(where), how), where);
      await assertAdvised(page, where);
      assert.equal(await page.locator("[data-verdict]").count(), 0);
      await button(page, "Drop the paste").click();
    }
    await shows(page, "verified");
  });

  test(`a ${how} of an image on any other tab is answered there`, async (t) => {
    const page = await open(t);
    for (const tab of ["All my bets", "History", "Crash", "Before play"]) {
      await button(page, tab).click();
      assert.equal(await page.locator(ADVICE).count(), 0);
      await page.locator("footer").scrollIntoViewIfNeeded();
      assert.ok(await give(page.locator("footer"), how), tab);
      await assertAdvised(page, tab);
      assert.equal(await page.locator("nav [aria-current]").innerText(), tab);
    }
  });

  test(`an embedded element answers a ${how} on its form, and takes no other`, async (t) => {
    const body = `<script src="/verifier.js"></script><p id="own">The host's</p>
      <shuffle-verifier></shuffle-verifier><shuffle-verifier result-only></shuffle-verifier>`;
    const page = await hostPage(open, t, body);
    for (const where of ["#own", "[result-only] .result"])
      assert.equal(await give(page.locator(where), how), false, where);
    assert.ok(await give(page.locator("#nonce"), how));
    await assertAdvised(page);
  });
}

test("the advice gives way to text", async (t) => {
  const page = await open(t);
  await give(page.locator("#paste"), "paste");
  await paste(page, `#${DICE}&claimed=43.05`);
  await shows(page, "verified");
  assert.equal(await page.locator(ADVICE).count(), 0);
  await button(page, "All my bets").click();
  await give(page.locator("#bets-paste"), "paste");
  await assertAdvised(page);
  await page.locator("#bets-clientSeed").fill("typed");
  assert.equal(await page.locator(ADVICE).count(), 0);
  assert.equal(await page.locator("#bets-clientSeed").inputValue(), "typed");
});

test("a clipboard with both text and an image is text", async (t) => {
  const page = await open(t);
  assert.equal(await give(page.locator("#clientSeed"), "paste", [PNG], "abc"), false);
  await give(page.locator("#paste"), "paste", [PNG], `#${DICE}&claimed=43.05`);
  await shows(page, "verified");
  assert.equal(await page.locator(ADVICE).count(), 0);
});

test("History names an image that is chosen, or dropped beside a history", async (t) => {
  const page = await open(t);
  const csv = { name: "bets.csv", type: "text/csv", bytes: [...Buffer.from(CSV)] };
  await give(page.locator("#paste"), "drop", [PNG, csv]);
  await page
    .getByText(/One bet is verified/)
    .first()
    .waitFor();
  await page
    .locator(".result")
    .getByText(/This is an image/)
    .first()
    .waitFor();

  const other = await open(t);
  await button(other, "History").click();
  const chosen = { name: "shot", mimeType: "", buffer: Buffer.from(PNG.bytes) };
  await other.locator("#files").setInputFiles(chosen);
  await other.locator(ADVICE).waitFor();
});
