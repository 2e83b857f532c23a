/** Tells a file's encoding from its bytes, and turns it into UTF-8. */

const SAMPLE_BYTES = 4096;

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, ASCII in UTF-16 shows as a zero in every other byte.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 4 || Math.min(even, odd) > sample.length / 20)
    return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** Looks at the bytes themselves, since decoding would copy every chunk of a large file. */
function isAscii(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let [bits, at] = [0, 0];
  for (const end = bytes.length - 3; at < end; at += 4) bits |= view.getInt32(at, true);
  for (; at < bytes.length; at++) bits |= view.getUint8(at);
  return (bits & 0x80808080) === 0;
}

/** The encoding of bytes that are not UTF-16; nothing while they are all ASCII. */
function byteEncoding(bytes: Uint8Array): string | undefined {
  if (isAscii(bytes)) return undefined;
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes, { stream: true });
  const count = (pattern: RegExp, within: string) => within.match(pattern)?.length ?? 0;
  const invalid = count(/\ufffd/g, text);
  if (text.startsWith("\ufeff") || count(/[\u0080-\ufffc]/g, text) >= 2 * invalid) return "utf-8";
  // Chinese is mostly the pairs of GB 2312's common characters, long runs or four-byte forms.
  // Western accents stand alone, or make other pairs, as in "Größe".
  const decoded = (encoding: string) => new TextDecoder(encoding).decode(bytes, { stream: true });
  const western = decoded("windows-1252");
  const chinese =
    western.match(/\P{ASCII}{4,}|[\xa1-\xd7][\xa1-\xfe]|\P{ASCII}\d\P{ASCII}\d/gu)?.join("") ?? "";
  const isChinese = 2 * chinese.length > count(/\P{ASCII}/gu, western);
  return isChinese && !decoded("gb18030").includes("\ufffd") ? "gb18030" : "windows-1252";
}

function isBinary(bytes: Uint8Array): boolean {
  return (
    bytes.subarray(0, 128).includes(0) ||
    (bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11)
  );
}

/** Makes a converter for one file. Call it with each chunk, then with none. */
export function toUtf8(): (chunk?: Uint8Array) => [utf8: Uint8Array, isGuessed: boolean] {
  const encoder = new TextEncoder();
  let isFirst = true;
  let encoding: string | undefined;
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (chunk) => {
    if (chunk && !encoding) {
      // A workbook passes unchanged, for the core to name.
      if (isFirst) encoding = utf16Order(chunk) ?? (isBinary(chunk) ? "utf-8" : undefined);
      isFirst = false;
      encoding ??= byteEncoding(chunk);
      if (encoding && encoding !== "utf-8") decoder = new TextDecoder(encoding);
    }
    if (!decoder) return [chunk ?? new Uint8Array(), false];
    const text = decoder.decode(chunk, { stream: chunk !== undefined });
    return [encoder.encode(text), !encoding?.startsWith("utf")];
  };
}

/** The text of a small file, in whatever encoding it was saved. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(toUtf8()(bytes)[0]);
}
