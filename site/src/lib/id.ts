/** An id that no other element or record has, in this tab or another. */
export function uniqueId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}
