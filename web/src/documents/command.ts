/** A shell command that reproduces a digest. */

/** Text that means nothing special to a shell inside single quotes, or to printf as its format. */
const PLAIN = /^[A-Za-z0-9][A-Za-z0-9:._-]*$/;

const bytesOf = (text: string) => [...new TextEncoder().encode(text)];

/** Whatever the text holds, the command is plain ASCII: other bytes become octal escapes. */
export function digestCommand(text: string): string {
  const escaped = (byte: number) => {
    const character = String.fromCharCode(byte);
    return /[A-Za-z0-9:]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  };
  const format = PLAIN.test(text) ? text : bytesOf(text).map(escaped).join("");
  return `printf '${format}' | openssl dgst -sha256`;
}

/** A key that is not plain is given in hex. */
export function opensslCommand(key: string, message: string): string {
  const hexKey = bytesOf(key)
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  const keyOption = PLAIN.test(key) ? `-hmac '${key}'` : `-mac HMAC -macopt hexkey:${hexKey}`;
  return `${digestCommand(message)} ${keyOption}`;
}
