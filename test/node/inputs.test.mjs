// What an audit takes: a browser's files, images, and streams that it must close.
import assert from "node:assert/strict";
import { openAsBlob, rmSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { zip } from "../zip.mjs";
import {
  audit,
  cli,
  diceRow,
  save,
  scratch,
  sha256,
  summary,
  table,
  verifier,
} from "./support.mjs";

const honest = table(diceRow(1));

test("a File is taken as it is, also in a folder", async () => {
  const report = await verifier.audit([
    new File([honest], "a.csv"),
    { name: "may", files: [new File([zip({ "b.csv": table(diceRow(2)) })], "b.zip")] },
    { name: "c", data: new File([table(diceRow(3))], "not its name") },
  ]);
  assert.deepEqual(report.summary, summary({ verified: 3 }));
  assert.deepEqual(
    report.files.map(({ name }) => name),
    ["a.csv", "may/b.zip/b.csv", "c"],
  );
  assert.equal(report.files[0].sha256, sha256(honest));
});

test("a file that has gone since it was chosen costs no other", async () => {
  const path = join(scratch, save("gone.csv", honest));
  const data = await openAsBlob(path);
  rmSync(path);
  const report = await verifier.audit([{ name: "gone", data }, new File([honest], "a")]);
  assert.deepEqual([report.files[0].problem.code, report.exitStatus], ["unreadable_file", 2]);
});

const IMAGES = Object.entries({
  png: "89504e470d0a1a0a0000000d49484452",
  jpeg: "ffd8ffe000104a46494600010100",
  gif: "47494638396101000100800000",
  webp: "524946461a000000574542505650384c",
  heic: "00000018667479706865696300000000",
  avif: "0000001c667479706176696600000000",
  bmp: "424d3a0000000000000036000000",
  tiff: "49492a0008000000",
}).map(([kind, start]) => [kind, Buffer.from(start, "hex")]);

test("an image is known by its bytes, and in a container is passed over", async () => {
  for (const [kind, data] of IMAGES) {
    await assert.rejects(audit(data), { code: "not_text", got: "image", message: /photos/ }, kind);
    const { files, exitStatus } = await audit(zip({ shot: data, "a.csv": honest }));
    assert.deepEqual([files[0].notes[0].code, exitStatus], ["passed_over", 0], kind);
  }
  const { status, stderr } = cli(["audit", save("shot.png", IMAGES[0][1])]);
  assert.equal(status, 2);
  assert.match(stderr, /^shot\.png: This is an image/);
});

test("a table that starts as an image does is still read", async () => {
  for (const title of ["GIF89a", "BM", "RIFF    WEBP"]) {
    const report = await audit(zip({ a: `${title}\n${table(diceRow(1, { result: "0.01" }))}` }));
    assert.deepEqual(report.summary, summary({ mismatch: 1 }), title);
  }
});

/** Streams that never give a byte. Each calls `onRead` when it is asked for one. */
const STALLED = {
  "Node stream"(onRead) {
    const data = Object.assign(new PassThrough(), { _read: onRead });
    return { data, isClosed: () => data.destroyed };
  },
  "web stream"(onRead) {
    let closings = 0;
    const source = { pull: onRead, cancel: () => closings++ };
    return {
      data: new ReadableStream(source, { highWaterMark: 0 }),
      isClosed: () => closings === 1,
    };
  },
  iterator(onRead) {
    let closings = 0;
    const data = {
      [Symbol.asyncIterator]: () => data,
      next: () => new Promise(() => onRead()),
      return: () => new Promise(() => closings++),
    };
    return { data, isClosed: () => closings === 1 };
  },
};

for (const [kind, stall] of Object.entries(STALLED)) {
  test(`every ${kind} is closed, however the audit ends`, async () => {
    const failing = { [Symbol.asyncIterator]: () => ({ next: () => assert.fail("broken") }) };
    for (const [first, options, reason] of [
      [failing, {}, /broken/],
      [honest, { seed: "misspelt" }, { code: "unknown_field" }],
      [honest, { signal: AbortSignal.abort(new Error("too soon")) }, /too soon/],
      [undefined, {}, /cancelled/],
    ]) {
      const controller = new AbortController();
      const streams = [0, 1].map(() => stall(() => controller.abort(new Error("cancelled"))));
      const [next, inner] = streams.map(({ data }) => ({ name: "stream", data }));
      const inputs = [
        ...(first ? [{ name: "first", data: first }] : []),
        next,
        { name: "folder", files: [inner] },
      ];
      await assert.rejects(
        verifier.audit(inputs, { workers: 0, signal: controller.signal, ...options }),
        reason,
      );
      await setImmediate();
      assert.deepEqual(
        streams.map(({ isClosed }) => isClosed()),
        [true, true],
        String(reason),
      );
    }
    const { data, isClosed } = stall(() => {});
    await verifier.audit([
      { name: "folder", files: [{ name: "a.png", data }, new File([honest], "a")] },
    ]);
    assert.ok(isClosed(), "passed over");
  });
}
