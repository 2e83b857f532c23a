/** A shell command that reproduces a digest. */

/** Text that means nothing special to a shell inside single quotes, or to printf as its format. */
const PLAIN = /^[A-Za-z0-9][A-Za-z0-9:._-]*$/;

/**
 * Whatever the seeds hold, the command is plain ASCII: other bytes of the message become octal
 * escapes, and any other key is given in hex.
 */
export function opensslCommand(key: string, message: string): string {
  const bytes = (text: string) => [...new TextEncoder().encode(text)];
  const escaped = (byte: number) => {
    const character = String.fromCharCode(byte);
    return /[A-Za-z0-9:]/.test(character) ? character : `\\${byte.toString(8).padStart(3, "0")}`;
  };
  const format = PLAIN.test(message) ? message : bytes(message).map(escaped).join("");
  const hexKey = bytes(key)
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  const keyOption = PLAIN.test(key) ? `-hmac '${key}'` : `-mac HMAC -macopt hexkey:${hexKey}`;
  return `printf '${format}' | openssl dgst -sha256 ${keyOption}`;
}
