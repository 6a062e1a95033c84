export type Unsubscribe = () => void;

/** Something that tells its listeners when it changes. */
export interface Source<T = unknown> {
  subscribe(listener: (value: T) => void): Unsubscribe;
}

export interface Signal<T> extends Source<T> {
  emit(value: T): void;
}

export function signal<T = void>(): Signal<T> {
  const listeners = new Set<(value: T) => void>();
  return {
    emit(value) {
      for (const listener of [...listeners]) listener(value);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** A source that fires when any of several does. */
export function anyOf(...sources: Source[]): Source {
  return {
    subscribe(listener) {
      const all = sources.map((source) => source.subscribe(listener));
      return () => {
        for (const unsubscribe of all) unsubscribe();
      };
    },
  };
}
