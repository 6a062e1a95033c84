// What the element and its frame say to each other. The element sends one `Hello` when the frame has loaded, with a
// port. All else goes through that port, which no other page can reach.
import type { Medal, Score } from "../../store/result";

/** Ends the frame's address when an element has made it, and so a hello is to come. */
export const elementMark = "#element";

/** What the page has asked for with the element's attributes. It is sent again whenever one of them changes. */
export interface Wishes {
  token?: string;
  lang?: string;
  theme?: string;
  scheme?: string;
}

export interface Hello {
  pyramid: Wishes;
}

/** The `detail` of each event that the element dispatches. A free game has no `challenge`. */
export interface Details {
  "pyramid-start": { challenge: string | null };
  "pyramid-finish": {
    challenge: string | null;
    outcome: Score["outcome"];
    moves: number;
    par: number | null;
    medal: Medal | null;
    shareText: string;
  };
  "pyramid-verified": { challenge: string; receipt: string };
  "pyramid-token-expired": null;
}

export interface News<Type extends keyof Details = keyof Details> {
  type: Type;
  detail: Details[Type];
}
