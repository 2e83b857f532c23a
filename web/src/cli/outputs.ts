/**
 * The files that a command writes. Each is written under another name and renamed when whole, so
 * that a run that fails or is stopped leaves what was there, and no part of what was to come.
 */
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Messages } from "../messages/index.js";
import { reveal } from "../text.js";
import { UsageError } from "./command.js";
import { HELP } from "./help.js";

const [STDIN, STDOUT] = [0, 1];
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

const find = (path: string) => fs.statSync(path, { bigint: true, throwIfNoEntry: false });

/** Inodes tell files apart, since a link or a case-insensitive disk can give one file two names. */
function inodeOf(stats: fs.BigIntStats | undefined): string | undefined {
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

/** Where a write to this path would land, through any links. */
function destinationOf(path: string): string {
  if (fs.existsSync(path)) return fs.realpathSync(path);
  const link = fs.lstatSync(path, { throwIfNoEntry: false });
  if (link) return destinationOf(resolve(dirname(path), fs.readlinkSync(path)));
  return join(fs.realpathSync(dirname(path)), basename(path));
}

export class OutputFile {
  #descriptor: number;
  /** The temporary name and the final one. A pipe or a device is written to directly. */
  #names?: [string, string];

  constructor(path: string) {
    const existing = find(path);
    if (existing && !existing.isFile()) {
      this.#descriptor = fs.openSync(path, "w");
      return;
    }
    if (existing) fs.accessSync(path, fs.constants.W_OK);
    const destination = destinationOf(path);
    const temporary = join(dirname(destination), `.${crypto.randomUUID()}.part`);
    this.#descriptor = fs.openSync(temporary, "wx", existing && Number(existing.mode & 0o777n));
    this.#names = [temporary, destination];
  }

  write(text: string): void {
    fs.writeFileSync(this.#descriptor, text);
  }

  /** A full disk may show only here. */
  flush(): void {
    if (this.#names) fs.fsyncSync(this.#descriptor);
    fs.closeSync(this.#descriptor);
  }

  keep(): void {
    if (this.#names) fs.renameSync(...this.#names);
  }

  discard(): void {
    if (this.#names) fs.rmSync(this.#names[0], { force: true });
  }
}

function checkOutputs(t: Messages, outputs: string[], inputs: string[]): void {
  const help = HELP[t.language];
  const open = (descriptor: number) => fs.fstatSync(descriptor, { bigint: true });
  const read = new Set(inputs.map((path) => inodeOf(path === "-" ? open(STDIN) : find(path))));
  const written = new Set([inodeOf(open(STDOUT))]);
  for (const path of outputs) {
    const existing = find(path);
    if (path === "" || existing?.isDirectory()) throw new UsageError(help.notAFile(reveal(path)));
    const place = existing ? inodeOf(existing) : destinationOf(path);
    if (place === undefined) continue;
    if (read.has(place)) throw new UsageError(help.wouldOverwrite(reveal(path)));
    if (written.has(place)) throw new UsageError(help.writtenTwice(reveal(path)));
    written.add(place);
  }
}

/** Runs `work` with a file for each path that is given, and keeps them only if it succeeds. */
export async function withOutputs<Result>(
  t: Messages,
  { outputs, inputs }: { outputs: (string | undefined)[]; inputs: string[] },
  work: (files: (OutputFile | undefined)[]) => Promise<Result>,
): Promise<Result> {
  checkOutputs(
    t,
    outputs.filter((path) => path !== undefined),
    inputs,
  );
  const files: (OutputFile | undefined)[] = [];
  const cleanUp = () => {
    for (const file of files) file?.discard();
    for (const signal of SIGNALS) process.off(signal, stop);
  };
  const stop = (signal: NodeJS.Signals) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, stop);
  try {
    for (const path of outputs) files.push(path === undefined ? undefined : new OutputFile(path));
    const result = await work(files);
    for (const file of files) file?.flush();
    for (const file of files) file?.keep();
    return result;
  } finally {
    cleanUp();
  }
}
