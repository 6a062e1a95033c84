/** What to tell the player about an error. Those that the site throws carry a sentence from the catalogue. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
