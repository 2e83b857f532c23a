// Running other programs.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");

/**
 * Stops with a message for the person at the terminal.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a program in the checkout, and stops if it fails. During `prepare` its output goes to
 * standard error, because `npm pack --json` prints its own JSON on standard output.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string | undefined>} [env] `undefined` unsets a variable
 */
export function run(program, args, env = {}) {
  const isQuiet = process.env.npm_lifecycle_event === "prepare";
  const { status, error } = spawnSync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ["ignore", isQuiet ? 2 : 1, 2],
  });
  if (status !== 0)
    fail(`Failed: ${program} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
}

/**
 * What a program prints, or nothing if it fails or is missing.
 * @param {string} program
 * @param {string[]} args
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The full path of the first of these programs that is installed.
 * @param {string[]} names
 * @param {(path: string) => boolean} [isUsable]
 */
export function findProgram(names, isUsable = () => true) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return isUsable(path);
    } catch {
      return false;
    }
  });
}

/** @param {string} folder */
export function addToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}
