import { useThree } from '@react-three/fiber';
import { useCallback, useContext, useLayoutEffect, useRef } from 'react';
import { isSame } from '../options/same.js';
import type { FogOptions } from '../picture/fog/fog.js';
import type { HazeOptions } from '../picture/fog/haze.js';
import type { MotesOptions } from '../picture/fog/motes.js';
import { type EffectRequest, ScopeContext } from './effect-requests.js';
import { type Frames, type ReactLighting, useFrames, usePhase } from './frames.js';
import { type BoundsProp, boxOf } from './props.js';
import { useOwned } from './use-owned.js';

/** The props of {@link Fog}. */
export interface FogProps extends FogOptions {
  /** Default true. Hiding it changes no rule. */
  readonly visible?: boolean;
}

/** The props of {@link Motes}. */
export interface MotesProps extends Omit<MotesOptions, 'bounds'> {
  /** Where they are. Default: the toxin's bounds. */
  readonly bounds?: BoundsProp;
  /** Default true. Hiding them changes no rule. */
  readonly visible?: boolean;
}

/** The props of {@link Haze}. */
export interface HazeProps extends Omit<HazeOptions, 'bounds'> {
  /** Where it is. Default: everywhere. */
  readonly bounds?: BoundsProp;
  /** Default true. */
  readonly visible?: boolean;
}

/** Sets the look of the fog of the `<Toxin>` or `<Level>` around it or, outside those, of every toxin. */
export function Fog({ visible = true, ...options }: FogProps): null {
  return useRequest('<Fog>', 'fog', options, visible);
}

/** Adds motes to the `<Toxin>` or `<Level>` around it or, outside those, to every toxin. */
export function Motes({ visible = true, bounds, ...options }: MotesProps): null {
  return useRequest('<Motes>', 'motes', { ...options, bounds: boxOf(bounds) }, visible);
}

/** Shows the beams of lights in the air. It needs no toxin, and changes no reading. */
export function Haze({ visible = true, bounds, ...options }: HazeProps): null {
  const frames = useFrames('<Haze>');
  const lighting = lightingOf(frames, '<Haze>');
  const invalidate = useThree((state) => state.invalidate);
  const haze = useOwned(useCallback(() => lighting.addHaze(), [lighting]));
  useLayoutEffect(() => {
    if (!haze) return;
    haze.reset({ ...options, bounds: boxOf(bounds) });
    haze.visible = visible;
    invalidate();
    return () => {
      haze.visible = false;
      invalidate();
    };
  });
  // A level may load later than this.
  usePhase(frames, 'readings', () => {
    if (haze) haze.safeLux = options.safeLux ?? frames.gloam.safeLux;
  });
  return null;
}

function lightingOf({ gloam }: Frames, user: string): ReactLighting {
  if (!gloam.lighting)
    throw new Error(`${user} needs <GloamProvider lighting={Lighting}>: with null nothing can draw it.`);
  return gloam.lighting;
}

function useRequest(user: string, kind: EffectRequest['kind'], options: object, visible: boolean): null {
  const frames = useFrames(user);
  lightingOf(frames, user);
  const scope = useContext(ScopeContext);
  const invalidate = useThree((state) => state.invalidate);
  const last = useRef<EffectRequest>(undefined);
  useLayoutEffect(() => {
    const wanted = { kind, scope, options, visible };
    const request = last.current && isSame(wanted, last.current) ? last.current : wanted;
    last.current = request;
    frames.requests.all.add(request);
    invalidate();
    return () => {
      frames.requests.all.delete(request);
      invalidate();
    };
  });
  return null;
}
