/** What a user picks or drops, as an audit's inputs. */

import type { Input } from "../audit/inputs.js";
import { MAX_FOLDER_DEPTH } from "../audit/limits.js";
import { isLitter } from "../audit/litter.js";
import { failingData, unreadable } from "../audit/problems.js";

const byName = (one: Input, other: Input) => (one.name < other.name ? -1 : 1);

/** The files of a file input. Those of a picked folder come with their paths, and are gathered. */
export function pickedInputs(picked: Iterable<File> | null): Input[] {
  const files = [...(picked ?? [])];
  const [folder, inside] = files[0]?.webkitRelativePath.split("/") ?? [];
  if (!folder || !inside) return files.map((data) => ({ name: data.name, data }));
  const member = (data: File) => ({ name: data.webkitRelativePath.slice(folder.length + 1), data });
  return [{ name: folder, files: files.map(member).sort(byName) }];
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, entries] = [folder.createReader(), [] as FileSystemEntry[]];
  // A reader gives a large folder in several batches.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return entries.filter(({ name }) => !isLitter(name));
    entries.push(...batch);
  }
}

/** What cannot be opened is still an input, so that the report says that it was not checked. */
function inputOf(entry: FileSystemEntry, depth = 0): Promise<Input> {
  const asProblem = (cause: unknown) => ({
    name: entry.name,
    data: failingData(unreadable(cause)),
  });
  return opened(entry, depth).catch(asProblem);
}

async function opened(entry: FileSystemEntry, depth: number): Promise<Input> {
  const { name } = entry;
  if (entry.isFile)
    return {
      name,
      data: await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends)),
    };
  const entries =
    depth > MAX_FOLDER_DEPTH ? [] : await entriesOf(entry as FileSystemDirectoryEntry);
  const files = await Promise.all(entries.map((inner) => inputOf(inner, depth + 1)));
  return { name, files: files.sort(byName) };
}

/** Call it during the drop, since the browser empties the transfer afterwards. */
export function droppedInputs({ items }: DataTransfer): Promise<Input[]> {
  const inputs = [...items].flatMap((item): (Input | Promise<Input>)[] => {
    const [entry, data] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return [inputOf(entry)];
    return data ? [{ name: data.name, data }] : [];
  });
  return Promise.all(inputs);
}
