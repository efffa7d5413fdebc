import { useThree } from '@react-three/fiber';
import {
  createElement,
  type ReactNode,
  type Ref,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { Bounce as CoreBounce } from '../bounce/bounce.js';
import { type BounceOptions, checkBounceOptions, DEFAULT_RAY_BUDGET } from '../bounce/bounce-options.js';
import { useFrames, usePhase } from './frames.js';
import { type BoundsProp, boxOf } from './props.js';
import { useLatest, useOwned } from './use-owned.js';

/** The props of {@link Bounce}: its options, which may all change while it runs. */
export interface BounceProps extends Omit<BounceOptions, 'bounds' | 'ignore'> {
  /** In the space of the group that the component is in. Default: around the whole scene. */
  readonly bounds?: BoundsProp;
  /** Called in each frame of a solve with how much is done, and last with 1. */
  readonly onProgress?: (share: number) => void;
  /** Gets the bounce, for its `isReady` and `settle`. */
  readonly ref?: Ref<CoreBounce | undefined>;
}

/** Bounced light, solved a part of each frame at a time. A level that declares its own needs none. */
export function Bounce(props: BounceProps): ReactNode {
  const { bounds, cellMetres, rayBudget = DEFAULT_RAY_BUDGET } = props;
  const frames = useFrames('<Bounce>');
  const invalidate = useThree((state) => state.invalidate);
  const latest = useLatest(props);
  const options = { bounds: boxOf(bounds), cellMetres, rayBudget };
  checkBounceOptions(options);
  const bounce = useOwned(useCallback(() => new CoreBounce(), []));
  useLayoutEffect(() => {
    if (bounce) Object.assign(bounce, options);
    invalidate();
  });
  const told = useRef(0);
  usePhase(frames, 'readings', () => {
    if (!bounce || bounce.progress === told.current) return;
    told.current = bounce.progress;
    latest.current.onProgress?.(bounce.progress);
  });
  useImperativeHandle(props.ref, () => bounce, [bounce]);
  return bounce && createElement('primitive', { object: bounce });
}
