/** What kind of file this is, by its first bytes. */

const LONGEST_SIGNATURE = 16;
/** Each has a byte that no text has, so that a table cannot pass for an image and go unread. */
const IMAGES = [
  /^\x89PNG\r\n/,
  /^\xff\xd8\xff/,
  /^GIF8[79]a.{6}\0/s,
  /^RIFF.{3}\0WEBP/s,
  /^\0{3}.ftyp(hei[cx]|m[is]f1|avi[fs])/s,
  /^BM.{4}\0{4}/s,
  /^(II\*\0|MM\0\*)/,
];
const IMAGE_NAME = /\.(png|jpe?g|gif|webp|hei[cf]|avif|bmp|tiff?)$/i;
const COMPRESSIONS = {
  "7z": "7z\xbc\xaf\x27\x1c",
  RAR: "Rar!\x1a\x07",
  gzip: "\x1f\x8b\x08",
  xz: "\xfd7zXZ\0",
  zstd: "\x28\xb5\x2f\xfd",
};
/** A file's header, its entry in the directory, and the directory's end. */
const SMALLEST_ZIP_BYTES = 30 + 46 + 22;
const EMPTY_ZIP_BYTES = 22;
/** The entries of a compound file's directory are of this size, and each starts with its name. */
const ENTRY_BYTES = 128;
const LOCKED_ENTRY = Array.from("EncryptedPackage\0", (letter) => [letter.charCodeAt(0), 0]).flat();

const signature = (start: Uint8Array) =>
  String.fromCharCode(...start.subarray(0, LONGEST_SIGNATURE));

export function isImage(start: Uint8Array): boolean {
  return IMAGES.some((image) => image.test(signature(start)));
}

export function isImageName(name: string): boolean {
  return IMAGE_NAME.test(name);
}

export function isZip(start: Uint8Array): boolean {
  if (signature(start).startsWith("PK\x05\x06")) return start.length >= EMPTY_ZIP_BYTES;
  return signature(start).startsWith("PK\x03\x04") && start.length >= SMALLEST_ZIP_BYTES;
}

/** The name of the archive's format, if it is one that we cannot unpack. */
export function otherCompression(start: Uint8Array): string | undefined {
  return Object.entries(COMPRESSIONS).find(([, mark]) => signature(start).startsWith(mark))?.[0];
}

/** Office keeps its old formats in OLE compound files, and any workbook that has a password. */
export function isCompoundFile(start: Uint8Array): boolean {
  return signature(start).startsWith("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1");
}

/** `chunk` is of a compound file, and starts a whole number of entries into it. */
export function listsEncryptedPackage(chunk: Uint8Array): boolean {
  for (let entry = 0; entry < chunk.length; entry += ENTRY_BYTES)
    if (LOCKED_ENTRY.every((byte, index) => chunk[entry + index] === byte)) return true;
  return false;
}
