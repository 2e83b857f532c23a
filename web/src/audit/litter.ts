/** What operating systems and office programs leave beside a user's files. */
const LITTER =
  /(^|\/)(__MACOSX|\.git|\.DS_Store|Thumbs\.db|desktop\.ini|(\._|~\$|\.~lock\.)[^/]*)(\/|$)/;

export function isLitter(path: string): boolean {
  return LITTER.test(path);
}
