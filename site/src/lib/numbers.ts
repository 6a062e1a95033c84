/** A code or a number in ASCII, whatever a keyboard, an input method or a chat app has made of it. */
export function normalised(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−ー]/gu, "-")
    .replace(/\p{Nd}/gu, (digit) => String(digitAt(digit.codePointAt(0) ?? 0)))
    .trim();
}

/** Unicode keeps each script's digits in a run from 0 to 9. */
function digitAt(code: number): number {
  return /\p{Nd}/u.test(String.fromCodePoint(code - 1)) ? (digitAt(code - 1) + 1) % 10 : 0;
}

/** Reads a whole number as people type it, such as "1290", "1,290", "1’290" or "１２９０". */
export function parseWhole(typed: string): number | undefined {
  const plain = normalised(typed);
  return /^(\d+|\d\d?[,. '’٬]\d{3})$/.test(plain) ? Number(plain.replace(/\D/g, "")) : undefined;
}
