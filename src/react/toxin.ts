import { useThree } from '@react-three/fiber';
import { createElement, type ReactNode, type Ref, useCallback, useImperativeHandle, useLayoutEffect } from 'react';
import type { Toxin as CoreToxin, ToxinOptions } from '../toxin/toxin.js';
import { ScopeContext } from './effect-requests.js';
import { useFrames, usePhase } from './frames.js';
import { type BoundsProp, boxOf, type ObjectProp, objectsOf } from './props.js';
import { useLatest, useOwned } from './use-owned.js';

/** The props of {@link Toxin}: a toxin's options, which may all change while it runs. */
export interface ToxinProps extends Omit<ToxinOptions, 'bounds' | 'ignore'> {
  /** Around one storey, in world space, whatever group the component is in. */
  readonly bounds: BoundsProp;
  /** These objects are no floor and cast no shadow on it. Default: the provider's. */
  readonly ignore?: ObjectProp | readonly ObjectProp[];
  /** Gets the toxin, for its `densityAt`. */
  readonly ref?: Ref<CoreToxin | undefined>;
  /** Its `<Fog>` and `<Motes>`. */
  readonly children?: ReactNode;
}

function optionsOf({ bounds, ignore, ref: _, children: __, ...options }: ToxinProps): ToxinOptions {
  return { ...options, bounds: boxOf(bounds), ignore: objectsOf(ignore) };
}

/** A toxin, drawn as fog. A level's own volumes need none. */
export function Toxin(props: ToxinProps): ReactNode {
  const frames = useFrames('<Toxin>');
  const invalidate = useThree((state) => state.invalidate);
  const latest = useLatest(props);
  const toxin = useOwned(useCallback(() => frames.gloam.addToxin(optionsOf(latest.current)), [frames, latest]));
  const passProps = (): void => {
    if (toxin && !toxin.isDisposed) frames.gloam.setToxin(toxin, optionsOf(latest.current));
  };
  usePhase(frames, 'props', passProps);
  useLayoutEffect(() => {
    passProps();
    invalidate();
  });
  useLayoutEffect(() => {
    if (!toxin) return;
    if (frames.requests.hidden.delete(toxin)) frames.mustSettle = true;
    return () => {
      frames.requests.hidden.add(toxin);
      invalidate();
    };
  }, [frames, toxin, invalidate]);
  useImperativeHandle(props.ref, () => toxin, [toxin]);
  return toxin && createElement(ScopeContext, { value: toxin }, props.children);
}
