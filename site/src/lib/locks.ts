/** Runs a job while no other job of that name runs, in any tab. */
export type InOneTab = <T>(name: "player" | "uploads" | "sign-in", job: () => Promise<T>) => Promise<T>;

/** Locks that hold only among those who share this object. */
export function localLocks(): <T>(name: string, job: () => Promise<T>) => Promise<T> {
  const queues = new Map<string, Promise<unknown>>();
  return (name, job) => {
    const turn = (queues.get(name) ?? Promise.resolve()).then(job, job);
    queues.set(name, turn);
    return turn;
  };
}

/** The browser's locks. They are missing without HTTPS, and refused along with storage: then each tab has its own. */
export function browserLocks(): InOneTab {
  const inThisTab = localLocks();
  return async (name, job) => {
    let hasStarted = false;
    try {
      return await navigator.locks.request(name, () => {
        hasStarted = true;
        return job();
      });
    } catch (error) {
      if (hasStarted) throw error;
      return inThisTab(name, job);
    }
  };
}
