import { type ThreeElements, useThree } from '@react-three/fiber';
import React, {
  createContext,
  createElement,
  type ReactNode,
  useCallback,
  useContext,
  useLayoutEffect,
  useRef,
} from 'react';
import { Matrix4 } from 'three';
import { loadLevel } from '../level/browser.js';
import type { Level as LoadedLevel } from '../level/level.js';
import type { LevelSource, LoadOptions } from '../level/load.js';
import { isShown } from '../scene/walk.js';
import { ScopeContext } from './effect-requests.js';
import { FramesContext } from './frames.js';
import { useLatest, useOwned } from './use-owned.js';

/** The props of {@link Level}. It also takes those of a `<group>`, such as `position` and `onClick`. */
export interface LevelProps extends Pick<LoadOptions, 'files' | 'onWarning'> {
  /** A URL, or a file's bytes. Another one is loaded in this one's place. */
  readonly src: LevelSource;
  /** Makes it ready before it is shown, so that a room that comes during play stalls no frame. Default false. */
  readonly prepare?: boolean;
  /** Called with how much of the level's bounced light is solved, from 0 to 1. It is shown when that is done. */
  readonly onProgress?: (share: number) => void;
  /** Called once for each level, when it is in the scene. */
  readonly onLoad?: (level: LoadedLevel) => void;
  /** Mounted once it has loaded, in its space. */
  readonly children?: ReactNode;
}

const LevelContext = createContext<LoadedLevel | undefined>(undefined);

/** For a level that sets none: it shows white at the safe level as well lit. */
const EXPOSURE_TIMES_SAFE_LUX = 1.5;
/** The exposure that a level last gave each renderer. Any other, but for three's own 1, is the user's choice. */
const givenExposures = new WeakMap<object, number>();

/**
 * Loads a level, with its toxins, its bounced light and its `safeLux`, and frees it when it unmounts. It suspends while it loads, and throws
 * a `LevelError` to the nearest error boundary.
 */
export function Level(props: LevelProps & Omit<ThreeElements['group'], keyof LevelProps>): ReactNode {
  const { src, files: _, onWarning: __, prepare: ___, onLoad: ____, onProgress: _____, children, ...group } = props;
  const get = useThree((state) => state.get);
  const latest = useLatest({ ...props, gloam: useContext(FramesContext)?.gloam });
  const source = src instanceof URL ? src.href : src;
  // Loading starts once this is mounted, and not in a cache. So each has a scene of its own, and none is left unowned.
  const create = useCallback(() => {
    const { files, onWarning, prepare, gloam } = latest.current;
    let isWanted = true;
    const loaded = loadLevel(source, { files, onWarning });
    const ready = loaded.then(async (level) => {
      const { bounce } = level;
      const onProgress = (share: number): void => (isWanted ? latest.current.onProgress?.(share) : bounce?.dispose());
      if (isWanted && bounce && isShown(bounce)) await bounce.prepare({ onProgress });
      if (isWanted && prepare && gloam && !gloam.isDisposed) await gloam.prepare(level.scene, get().camera);
      return level;
    });
    // An error is the boundary's to show, or comes too late to matter.
    const ended = ready.catch(() => loaded).catch(() => undefined);
    const dispose = (): void => {
      isWanted = false;
      ended.then((level) => level?.dispose());
    };
    return { ready, dispose };
  }, [source, get, latest]);
  const loading = useOwned(create);
  // Imported by name, `use` would stop React 18 with a bundler's error, before the provider can say what is wrong.
  const level = loading && React.use(loading.ready);

  const announced = useRef<LoadedLevel>(undefined);
  useLayoutEffect(() => {
    if (!level || announced.current === level) return;
    announced.current = level;
    level.scene.updateWorldMatrix(true, false);
    // It was solved where the file has it, and must be solved again where it is shown.
    if (!level.scene.matrixWorld.equals(new Matrix4())) level.bounce?.dispose();
    const { gl } = get();
    if ([1, givenExposures.get(gl)].includes(gl.toneMappingExposure)) {
      gl.toneMappingExposure = level.exposure ?? EXPOSURE_TIMES_SAFE_LUX / level.safeLux;
      givenExposures.set(gl, gl.toneMappingExposure);
    }
    latest.current.onLoad?.(level);
  }, [level, get, latest]);

  if (!level) return null;
  const inside = createElement(
    LevelContext,
    { value: level },
    createElement(ScopeContext, { value: level.scene }, children),
  );
  return createElement(
    'group',
    { ...group, key: level.scene.id },
    createElement('primitive', { object: level.scene }),
    inside,
  );
}

/** The level of the `<Level>` around this component, for its `spawn`, `animations` and `scene`. */
export function useLevel(): LoadedLevel {
  const level = useContext(LevelContext);
  if (!level) throw new Error('useLevel must be inside a <Level>. Outside one, use its onLoad.');
  return level;
}
