/** Images that are pasted or dropped. We read none, so the user is told how to copy their text. */
import { isImageName } from "../audit/signatures.js";

function hasOnlyImages(transfer: DataTransfer | null): boolean {
  const files = [...(transfer?.files ?? [])];
  const isImage = ({ name, type }: File) => type.startsWith("image/") || isImageName(name);
  return files.length > 0 && files.every(isImage);
}

export function hasFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes("Files") ?? false;
}

/** Takes every image that nothing inside `target` has taken, for as long as `isOpen` says so. */
export function watchImages(target: EventTarget, onImage: () => void, isOpen = () => true): void {
  const takeIf = <Kind extends Event>(
    type: string,
    test: (event: Kind) => boolean,
    then = onImage,
  ) =>
    target.addEventListener(type, (event) => {
      if (event.defaultPrevented || !isOpen() || !test(event as Kind)) return;
      event.preventDefault();
      then();
    });
  // Cells that are copied from a spreadsheet come as text and as an image of it.
  takeIf<ClipboardEvent>(
    "paste",
    ({ clipboardData }) => hasOnlyImages(clipboardData) && !clipboardData?.getData("text/plain"),
  );
  takeIf<DragEvent>("drop", ({ dataTransfer }) => hasOnlyImages(dataTransfer));
  // Without this there is no drop, and the browser leaves the page to show the file.
  takeIf("dragover", hasFiles, () => {});
}
