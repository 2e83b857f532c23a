/** The files and folders that an audit is given. */
import {
  accessSync,
  constants,
  createReadStream,
  openAsBlob,
  readdirSync,
  realpathSync,
  statSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Input } from "../audit/inputs.js";
import { checkFileCount } from "../audit/limits.js";
import { isLitter } from "../audit/litter.js";
import { failingData, unreadable } from "../audit/problems.js";
import { isVerifierError } from "../errors.js";

export interface Opened {
  inputs: Input[];
  /** The path of every file among them. */
  paths: string[];
}

/**
 * The report names a file without its folder, so that it is the same wherever it is made, unless
 * only the folder tells two files apart.
 */
function namesOf(paths: string[]): string[] {
  const ownName = (path: string) => basename(resolve(path));
  const counts = new Map<string, number>();
  for (const name of [...new Set(paths)].map(ownName))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return paths.map((path) => (counts.get(ownName(path)) === 1 ? ownName(path) : path));
}

export async function openInputs(given: string[]): Promise<Opened> {
  const [paths, folders] = [[] as string[], new Set<string>()];

  /** What cannot be opened is still an input, so that the report says that it was not checked. */
  async function openMember(path: string, name: string): Promise<Input[]> {
    try {
      const stats = statSync(path);
      // A link may lead back to a folder that has been read.
      const isNewFolder = stats.isDirectory() && !folders.has(realpathSync(path));
      return stats.isFile() || isNewFolder ? [await open(path, name)] : [];
    } catch (error) {
      if (isVerifierError(error)) throw error;
      return [{ name, data: failingData(unreadable(error)) }];
    }
  }

  async function openFolder(path: string, name: string): Promise<Input> {
    folders.add(realpathSync(path));
    const files: Input[] = [];
    for (const entry of readdirSync(path).sort())
      if (!isLitter(entry)) files.push(...(await openMember(join(path, entry), entry)));
    return { name, files };
  }

  async function open(path: string, name: string): Promise<Input> {
    const stats = path === "-" ? undefined : statSync(path);
    if (stats?.isDirectory()) return openFolder(path, name);
    checkFileCount(paths.push(path));
    if (!stats) return { name, data: process.stdin };
    // A blob would fail only when it is read, and would not say why.
    accessSync(path, constants.R_OK);
    return { name, data: stats.isFile() ? await openAsBlob(path) : createReadStream(path) };
  }

  const inputs: Input[] = [];
  const names = namesOf(given);
  for (const [index, path] of given.entries()) inputs.push(await open(path, names[index] ?? path));
  return { inputs, paths };
}
