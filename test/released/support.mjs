// Compares today's answers with those that a release gave.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/run.mjs";

const FOLDER = join(root, "fixtures/released");

function release(version) {
  const folder = join(FOLDER, version);
  const has = (name) => existsSync(join(folder, name));
  const readText = (name) => readFileSync(join(folder, name), "utf8");
  const readJson = (name) => JSON.parse(readText(name));
  const readLines = (name) => readText(name).trim().split("\n").map(JSON.parse);
  return { version, folder, has, readText, readJson, readLines };
}

export const RELEASES = readdirSync(FOLDER)
  .filter((name) => /^\d/.test(name))
  .map(release);

/** For a file that not every release has. A misspelt name must not leave a guard with no cases. */
export function releasesWith(name) {
  const found = RELEASES.filter(({ has }) => has(name));
  assert.notEqual(found.length, 0, `No release has ${name}`);
  return found;
}

/** Lists that may gain items, in any place. Every other list must keep its length and order. */
const GROWING_LISTS = /\.(assumptions|chains|choices|fields|filters|fits|games|hints|missing)$/;
/** Members whose values may change: the version, and the count of formulas that were tried. */
const CHANGING_VALUES = /\.(version|tried)$/;
/** Chances are floating-point sums, whose last digits depend on the order of their terms. */
const RELATIVE_ERROR = 1e-9;

function listDifferences(now, then, path) {
  if (GROWING_LISTS.test(path)) {
    const isKept = (old) => now.some((item) => differences(item, old, `${path}[]`).length === 0);
    return then.filter((old) => !isKept(old)).map((old) => `${path} lost ${JSON.stringify(old)}`);
  }
  if (now.length !== then.length)
    return [`${path} had ${then.length} items, and has ${now.length}`];
  return then.flatMap((old, index) => differences(now[index], old, `${path}[${index}]`));
}

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

function isSameValue(now, then, path) {
  if (CHANGING_VALUES.test(path)) return typeof now === typeof then;
  if (typeof now !== "number" || typeof then !== "number" || Number.isInteger(then))
    return now === then;
  return Math.abs(now - then) <= RELATIVE_ERROR * Math.abs(then);
}

/** What `then` holds and `now` does not, a line for each. New members are no difference. */
export function differences(now, then, path = "") {
  if (Array.isArray(now) && Array.isArray(then)) return listDifferences(now, then, path);
  // An upper bound on a chance holds if today's figure is within it.
  if (then?.method === "bound" && now?.method !== "bound" && now?.chance <= then.chance)
    return differences({ ...now, chance: then.chance, method: "bound" }, then, path);
  if (isObject(now) && isObject(then))
    return Object.keys(then).flatMap((key) => differences(now[key], then[key], `${path}.${key}`));
  if (isSameValue(now, then, path)) return [];
  return [`${path} was ${JSON.stringify(then)}, and is ${JSON.stringify(now)}`];
}

export function assertHolds(now, then) {
  assert.deepEqual(differences(now, then), []);
}
