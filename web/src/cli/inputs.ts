/** The files and folders that an audit is given. */
import { createReadStream, openAsBlob, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { checkFileCount } from "../audit/limits.js";
import { type Input, isLitter } from "../audit/sources.js";

export interface Opened {
  inputs: Input[];
  /** The path of every file among them. */
  paths: string[];
}

/**
 * The report names a file without its folder, so that it is the same wherever it is made, unless
 * only the folder tells two files apart.
 */
function nameOf(path: string, all: string[]): string {
  const own = (path: string) => basename(resolve(path));
  return all.some((other) => other !== path && own(other) === own(path)) ? path : own(path);
}

export async function openInputs(given: string[]): Promise<Opened> {
  const [paths, folders] = [[] as string[], new Set<string>()];

  async function openFolder(path: string, name: string): Promise<Input> {
    folders.add(realpathSync(path));
    const files: Input[] = [];
    for (const entry of readdirSync(path).sort()) {
      const inner = join(path, entry);
      // A link may lead back to a folder that has been read.
      if (isLitter(entry) || folders.has(realpathSync(inner))) continue;
      const stats = statSync(inner);
      if (stats.isFile() || stats.isDirectory()) files.push(await open(inner, entry));
    }
    return { name, files };
  }

  async function open(path: string, name: string): Promise<Input> {
    const stats = path === "-" ? undefined : statSync(path);
    if (stats?.isDirectory()) return openFolder(path, name);
    checkFileCount(paths.push(path));
    if (!stats) return { name, data: process.stdin };
    return { name, data: stats.isFile() ? await openAsBlob(path) : createReadStream(path) };
  }

  const inputs: Input[] = [];
  for (const path of given) inputs.push(await open(path, nameOf(path, given)));
  return { inputs, paths };
}
