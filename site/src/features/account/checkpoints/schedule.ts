// When checkpoints are fetched and saved.
import { onHidden, onShown } from "../../../lib/page-events";
import type { AccountNeeds } from "../needs";
import { Batch, type Pace } from "./batch";
import type { CheckpointSync } from "./sync";

type Context = AccountNeeds<"account" | "player" | "saves" | "sessions">;

const [firstRetryMs, longestRetryMs] = [10_000, 300_000];
/** Coming back to the page fires several events, and one fetch does for them all. */
const freshMs = 2000;

/** A browser that cannot send as its page closes, such as Firefox before 133, has to save sooner. */
function paceHere(): Pace {
  return "keepalive" in Request.prototype ? { longestMs: 60_000, pauseMs: 10_000 } : { longestMs: 5000, pauseMs: 1000 };
}

export function scheduleCheckpoints({ account: { checkpoints }, sessions, saves, player }: Context): void {
  const saveAll = () => checkpoints.saveAll();
  const batch = new Batch(paceHere(), saveAll);
  checkpoints.started.subscribe(() => batch.end());
  saves.changed.subscribe(
    (id) => checkpoints.isOn && !document.hidden && checkpoints.hasUnsavedChanges(saves.peek(id)) && batch.add(),
  );
  retryFailures(checkpoints);

  let fetchedAt = -Infinity;
  const catchUp = () => {
    if (!checkpoints.isOn || performance.now() - fetchedAt < freshMs) return saveAll();
    fetchedAt = performance.now();
    return checkpoints.catchUp();
  };

  const accountId = () => checkpoints.isOn && player.identity?.id;
  let lastAccount = accountId();
  player.changed.subscribe(() => {
    if (accountId() === lastAccount) return;
    lastAccount = accountId();
    fetchedAt = -Infinity;
    void catchUp();
  });

  sessions.changed.subscribe(({ kind }) => {
    if (kind === "dealt") void catchUp();
    else if (sessions.current?.save.ended) void saveAll();
  });

  for (const event of ["online", "focus"]) addEventListener(event, catchUp);
  addEventListener("blur", saveAll);
  onShown(catchUp);
  onHidden(saveAll);
  void catchUp();
}

function retryFailures(checkpoints: CheckpointSync): void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  checkpoints.started.subscribe(() => {
    clearTimeout(retry);
    retry = undefined;
  });
  checkpoints.exchanged.subscribe((error) => {
    if (!error) failures = 0;
    if (!error?.mayPass || retry !== undefined) return;
    const waitMs = error.retryAfterMs + Math.min(firstRetryMs * 2 ** failures++, longestRetryMs);
    retry = setTimeout(() => checkpoints.saveAll(), waitMs);
  });
}
