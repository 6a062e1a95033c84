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

const waiting = new Set<() => unknown>();

/** Keeps a job out of the frame that answers a tap. Asked for twice before then, it runs once. */
export function afterPaint(job: () => unknown): void {
  if (!waiting.size) void painted().then(runWaiting);
  waiting.add(job);
}

function runWaiting(): void {
  const jobs = [...waiting];
  waiting.clear();
  for (const job of jobs) job();
}

/** Resolves when the animations under way have ended, or soon in any case. */
export function settled(): Promise<unknown> {
  const flights = Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  return Promise.race([flights, new Promise((resolve) => setTimeout(resolve, 700))]);
}
