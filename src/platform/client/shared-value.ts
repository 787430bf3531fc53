import { useSyncExternalStore } from "react";

interface SharedValue<Value> {
  get(): Value;
  set(value: Value): void;
  /** A hook: the component is drawn again when the value changes. */
  use(): Value;
}

/** A value for components that have no parent in common to hold it. */
export function createSharedValue<Value>(initial: Value): SharedValue<Value> {
  let value = initial;
  const listeners = new Set<() => void>();
  const get = (): Value => value;
  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }
  return {
    get,
    set(next) {
      value = next;
      for (const listener of listeners) listener();
    },
    use: () => useSyncExternalStore(subscribe, get),
  };
}
