/** Lets the browser handle input and paint before the work goes on. Unlike a timer, it is prompt in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(null);
  });
}

/** Resolves after the next paint, or soon in a hidden tab, which paints nothing. */
export function painted(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 300);
  });
}

/** Gives a way to ask for a job after the next paint, which keeps it out of a tap's frame. Asked twice, it runs once. */
export function afterPaint(job: () => unknown): () => void {
  let isAsked = false;
  return () => {
    if (isAsked) return;
    isAsked = true;
    void painted().then(() => {
      isAsked = false;
      job();
    });
  };
}

export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Waits for a moment that the server has named, and says whether that is still wanted. If it seems to have passed, this
 * clock is ahead of the server's, so the wait is a few seconds.
 */
export async function waitUntil(moment: string, clock: { now: number }, isWanted: () => boolean): Promise<boolean> {
  const hasCome = () => clock.now >= Date.parse(moment);
  await delay(hasCome() ? 5000 : 1000);
  while (isWanted() && !hasCome()) await delay(1000);
  return isWanted();
}

/** Resolves when the animations under way have ended, or soon in any case. */
export function settled(): Promise<unknown> {
  const flights = Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  return Promise.race([flights, delay(700)]);
}
