/** Reads a whole number as people type it, such as "1290", "1,290" or "１２９０". */
export function parseWhole(text: string): number | undefined {
  const typed = text.normalize("NFKC").trim();
  return /^(\d+|\d\d?[,. ]\d{3})$/.test(typed) ? Number(typed.replace(/\D/g, "")) : undefined;
}
