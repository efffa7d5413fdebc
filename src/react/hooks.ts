import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { Vector3, type Vector3Like, type Vector3Tuple } from 'three';
import { type DarkEvent, type DarkRules, darkRules, freshVitals, type Vitals } from '../meter/dark-damage.js';
import type { LightMeter } from '../meter/light-meter.js';
import { isSame } from '../options/same.js';
import type { Gloam } from '../runtime/gloam.js';
import { type ReactLighting, useFrames, usePhase } from './frames.js';
import { type ObjectProp, objectsOf, type PlaceProp, pointOf } from './props.js';
import { useLatest } from './use-owned.js';

const [point, direction] = [new Vector3(), new Vector3()];

/** The provider's `Gloam`. To reach all of its `lighting`, name the type: `useGloam<Lighting>()`. */
export function useGloam<Lighting extends ReactLighting | undefined = ReactLighting | undefined>(): Gloam<Lighting> {
  return useFrames('useGloam').gloam as Gloam<Lighting>;
}

/** The provider's meter. In `useFrame` its readings are a frame old, and in {@link useGloamFrame} they are this frame's. */
export function useMeter(): LightMeter {
  return useFrames('useMeter').gloam.meter;
}

/**
 * Calls back in each frame, once the meter and the toxins have taken it in, and before it is drawn.
 * @param callback Its seconds are 0 while the provider is paused, and never over `maxStepSeconds`.
 */
export function useGloamFrame(callback: (gloam: Gloam<ReactLighting | undefined>, seconds: number) => void): void {
  const frames = useFrames('useGloamFrame');
  usePhase(frames, 'readings', (seconds) => callback(frames.gloam, seconds));
}

/** For {@link useLux}. */
export interface UseLuxOptions {
  /** For the light on a plane. Default: the light from every direction. */
  readonly normal?: Vector3Like | Readonly<Vector3Tuple>;
  /** These objects block nothing. Default: the object that is measured, if it is one. */
  readonly ignore?: ObjectProp | readonly ObjectProp[];
  /** The component renders again when what this returns changes, as with `Math.round`. By default it never does. */
  readonly renderOn?: (lux: number) => unknown;
}

/** What {@link useLux} gives. */
export interface LiveLux {
  /** As of the last frame, whenever it is read. 0 before the first, and while the ref is empty. */
  readonly lux: number;
}

/** Measures the lux at a point or an object in each frame. */
export function useLux(place: PlaceProp, { normal, ignore, renderOn }: UseLuxOptions = {}): LiveLux {
  const frames = useFrames('useLux');
  const [live, show] = useLive<number, LiveLux>(
    0,
    renderOn,
    (current): LiveLux => ({
      get lux() {
        return current();
      },
    }),
  );
  useFrameOnChange([place, normal, ignore]);
  usePhase(frames, 'readings', () => {
    const options = { ignore: objectsOf(ignore) ?? bodyOf(place) };
    show(pointOf(place, point) ? frames.gloam.meter.lux(point, pointOf(normal, direction), options) : 0);
  });
  return live;
}

/** For {@link useDarkDamage}: the rules to change from their defaults, and these. `safeLux` defaults to the fog's there. */
export interface UseDarkDamageOptions extends Partial<DarkRules> {
  /** These objects cast no shadow on the feet. Default: the provider's, and the object itself, if it is one. */
  readonly ignore?: ObjectProp | readonly ObjectProp[];
  /** While it is true this body's vitals stand still. */
  readonly paused?: boolean;
  /** Told when the body enters the dark or the light, or dies. */
  readonly onEvent?: (event: DarkEvent, vitals: Vitals) => void;
  /** The component renders again when what this returns changes. By default it never does. */
  readonly renderOn?: (vitals: Vitals) => unknown;
}

/** What {@link useDarkDamage} gives. */
export interface LiveVitals {
  /** As of the last frame, whenever it is read. */
  readonly vitals: Vitals;
  /** Back to full health or, as from a saved game, to these vitals. */
  reset(vitals?: Vitals): void;
}

/**
 * Hurts a body in the dark and heals it in the light, by the same threshold as the fog.
 * @param feet A point on the floor, or an object whose origin is at its feet. An empty ref comes to no harm.
 */
export function useDarkDamage(feet: PlaceProp, options: UseDarkDamageOptions = {}): LiveVitals {
  const { ignore, paused, onEvent, renderOn, ...changes } = options;
  const frames = useFrames('useDarkDamage');
  const invalidate = useThree((state) => state.invalidate);
  const rules = useLatest(darkRules(changes));
  const [live, show] = useLive(
    freshVitals(rules.current),
    renderOn,
    (current, set): LiveVitals => ({
      get vitals() {
        return current();
      },
      reset(vitals = freshVitals(rules.current)) {
        set(vitals);
        invalidate();
      },
    }),
  );
  useFrameOnChange([feet, ignore, paused, changes]);
  usePhase(frames, 'readings', (seconds) => {
    if (paused || frames.isPaused || !pointOf(feet, point)) return;
    const ignored = objectsOf(ignore) ?? [...frames.ignored, ...bodyOf(feet)];
    const { vitals, events } = frames.gloam.stepDark(live.vitals, point, seconds, { ...changes, ignore: ignored });
    show(vitals);
    const { maxHealth, damagePerSecond, recoveryPerSecond } = rules.current;
    const isChanging = vitals.inDark ? damagePerSecond > 0 : recoveryPerSecond > 0 && vitals.health < maxHealth;
    if (isChanging && vitals.health > 0) frames.keepRunning();
    for (const event of events) onEvent?.(event, vitals);
  });
  return live;
}

/** A body would otherwise stand in its own shadow. A light that is measured at its own place goes on shining. */
function bodyOf(place: PlaceProp) {
  return (objectsOf([place as ObjectProp]) ?? []).filter((object) => object.isObject3D && !('isLight' in object));
}

/** Where frames come on demand, asks for one when a hook's arguments change. */
function useFrameOnChange(values: unknown[]): void {
  const invalidate = useThree((state) => state.invalidate);
  const last = useRef<unknown[]>(undefined);
  useLayoutEffect(() => {
    if (!isSame(values, last.current)) invalidate();
    last.current = values;
  });
}

/**
 * A value that changes in each frame, behind a view that reads it. The view is a new object just when `renderOn` asks for
 * a render, so that what is memoised on it follows.
 */
function useLive<Value, View>(
  first: Value,
  renderOn: ((value: Value) => unknown) | undefined,
  viewOf: (current: () => Value, set: (value: Value) => void) => View,
): [View, (value: Value) => void] {
  const [value, latest] = [useRef(first), useLatest({ renderOn, viewOf })];
  const [selected, setSelected] = useState(() => ({ key: renderOn?.(first) }));
  const shown = useRef(selected);
  return useMemo(() => {
    const set = (next: Value): void => {
      value.current = next;
      const key = latest.current.renderOn?.(next);
      if (isSame(key, shown.current.key)) return;
      shown.current = { key };
      setSelected(shown.current);
    };
    return [latest.current.viewOf(() => value.current, set), set];
  }, [selected]);
}
