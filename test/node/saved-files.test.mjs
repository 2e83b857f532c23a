// Files as spreadsheets and chats leave them are read as meant, or refused by name.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  audit,
  BET,
  diceRow,
  HEADER,
  history,
  sha256,
  summary,
  table,
  verifier,
} from "./support.mjs";

/** An honest win at double the stake. */
function win(delimiter, result, target, amount, paid) {
  const header = `${HEADER},direction,target,amount,paid`.split(",");
  const row = ["b1", "dice", "def", sha256("def"), "abc", 1, result, "below", target, amount, paid];
  return `${header.join(delimiter)}\n${row.join(delimiter)}\n`;
}

test("a sum that may be in thousands is set aside, not taken for an underpayment", async () => {
  for (const data of [
    win(";", "43.05", "49.5", "500", "1,000"),
    win(",", "43.05", "49.5", "500", '"1,000"'),
  ]) {
    const [{ verdict, problem }] = (await audit(data)).findings;
    assert.deepEqual(
      [verdict, problem?.code, problem?.field],
      ["incomplete", "ambiguous_number", "paid"],
      data,
    );
  }
});

test("a sum that follows its row's custom is read", async () => {
  for (const data of [
    win(";", "43,05", "49,5", "0,625", "1,250"),
    win(";", "43,05", "49,5", "500", "1.000,00"),
    win(";", "43,05", "49,5", "500", "1.000"),
    win(";", "43,05", "49,5", "1.250,50 €", "2.501 €"),
    win("\t", "43,05", "49,5", "500", "1.000"),
    win(";", "43.05", "49.5", "0.625", "1.250"),
    win("\t", "43.05", "49.5", "0.625", "1.250"),
  ]) {
    assert.deepEqual((await audit(data)).summary, summary({ verified: 1 }), data);
  }
});

const fenced = (text) => `\`\`\`text\r\n${text.trim()}\r\n\`\`\`\r\n`;
const record = String(history("shuffle-bet.json"));

test("a chat's code fence is not a row", async () => {
  for (const text of [table(diceRow(1)), JSON.stringify(BET), record]) {
    assert.deepEqual((await audit(fenced(text))).summary, summary({ verified: 1 }), text);
  }
});

test("a pasted record is found in a fence or under a comment", () => {
  for (const text of [fenced(record), `// exported today\n${record}`]) {
    const { kind, form } = verifier.read(text);
    assert.deepEqual([kind, form.nonce, form.claimed], ["record", "92", "94.87"]);
  }
});
