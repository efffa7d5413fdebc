import { useEffect, useLayoutEffect, useRef, useState } from 'react';

interface Disposable {
  dispose(): void;
}

interface Held<Value> {
  readonly create: () => Value;
  readonly value: Value;
  users: number;
  isGone: boolean;
}

/**
 * Makes an object before the first paint, and disposes of it when the component goes or `create` changes. Gives undefined
 * until it is made. It outlives a Suspense fallback, which undoes layout effects, and StrictMode's second run of effects.
 * @param create From `useCallback`.
 */
export function useOwned<Value extends Disposable>(create: () => Value): Value | undefined {
  const latest = useRef<Held<Value>>(undefined);
  const [held, setHeld] = useState<Held<Value>>();
  useLayoutEffect(() => {
    if (latest.current?.create === create && !latest.current.isGone) return;
    latest.current = { create, value: create(), users: 0, isGone: false };
    setHeld(latest.current);
  }, [create]);
  useEffect(() => {
    const used = latest.current;
    if (used?.create !== create) return;
    used.users++;
    return () => {
      used.users--;
      // StrictMode runs the effect again at once. Any frame comes later than this.
      queueMicrotask(() => {
        if (used.users > 0 || used.isGone) return;
        used.isGone = true;
        used.value.dispose();
      });
    };
  }, [create]);
  return held?.create === create && !held.isGone ? held.value : undefined;
}

/** The value of the last render that was committed. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}
