import type { IconName } from "../../ui/icons";

/** One thing that Today tells of. The strip under the cards and the dialog both draw it. */
export interface TodayLine {
  icon: IconName;
  title: string;
  detail?: string;
  /** The few words of the detail for which the strip has room. */
  gist?: string;
  /** For something to play: it has been. */
  isDone?: boolean;
  run(): unknown;
}
