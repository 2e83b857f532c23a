// Histories as people bring them, and cheats in them, through the command.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertOutcome, casesIn } from "../cases.mjs";
import { cli, scratch } from "./support.mjs";

for (const each of ["files", "stake", "cheats", "sources", "luck"].flatMap(casesIn))
  test(`${each.name}: ${each.right}`, () => {
    const outputs = each.want.lacks && each.command === "audit" ? ["out.csv", "out.html"] : [];
    const flags = outputs.map((name) => `--${name.split(".")[1]}=${name}`);
    const { status, stdout } = cli([each.command, each.path, ...each.flags, ...flags, "--json"]);
    const written = outputs.map((name) => readFileSync(join(scratch, name), "utf8"));
    assertOutcome(each, { ...JSON.parse(stdout || "{}"), exit: status, written });
  });
