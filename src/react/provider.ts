import { type RootState, useFrame, useStore, useThree } from '@react-three/fiber';
import {
  createElement,
  type ReactNode,
  type Ref,
  useCallback,
  useImperativeHandle,
  useLayoutEffect,
  useState,
  version,
} from 'react';
import type { Scene } from 'three';
import type { LightMeterOptions } from '../meter/light-meter.js';
import { warnOnConsole } from '../options/warn.js';
import { Gloam, type GloamSettings } from '../runtime/gloam.js';
import { Frames, FramesContext, type ReactLighting } from './frames.js';
import { type ObjectProp, objectsOf } from './props.js';
import { useLatest, useOwned } from './use-owned.js';

/** The props of {@link GloamProvider}. All but `lighting` and `shadowSamples` may change at any time. */
export interface GloamProviderProps
  extends Pick<GloamSettings, 'safeLux' | 'rayBudget' | 'maxStepSeconds'>,
    LightMeterOptions {
  /** The class `Lighting`, from `gloam/render` or, for a `WebGPURenderer`, `gloam/webgpu`. With null three.js draws alone, and there is no fog. Another class remounts the children. */
  readonly lighting:
    | (new (
        renderer: never,
        scene: Scene,
        options: { onWarning(message: string): void },
      ) => ReactLighting)
    | null;
  /** Default 'medium'. It changes the picture, never a reading. */
  readonly quality?: ReactLighting['quality'];
  /** Left out of every toxin and of damage, as the player's own body should be. */
  readonly ignore?: ObjectProp | readonly ObjectProp[];
  /** While it is true no time passes for fog or damage. Readings and shadows go on. */
  readonly paused?: boolean;
  /** Gets the `Gloam`, for code outside the canvas. */
  readonly ref?: Ref<Gloam<ReactLighting | undefined> | undefined>;
  /** The scene. Lights and meshes outside the provider count too. */
  readonly children?: ReactNode;
}

/**
 * Makes a `Gloam` for its canvas, and updates it in each frame: after every `useFrame` that has no priority, and before
 * whatever renders.
 *
 * ```tsx
 * <Canvas>
 *   <GloamProvider lighting={Lighting}>…</GloamProvider>
 * </Canvas>
 * ```
 */
export function GloamProvider(props: GloamProviderProps): ReactNode {
  if (Number.parseInt(version, 10) < 19)
    throw new Error(
      `gloam/react needs React 19 and @react-three/fiber 9, and this is React ${version}. ` +
        'The rest of Gloam works with any: see "Without the provider" in docs/react.md.',
    );
  const { lighting: Lighting, ref, children } = props;
  if (Lighting === undefined)
    throw new TypeError(
      "<GloamProvider> needs lighting={Lighting}, from 'gloam/render' or 'gloam/webgpu', or lighting={null}.",
    );
  const store = useStore();
  const [gl, scene] = [useThree((state) => state.gl), useThree((state) => state.scene)];
  const latest = useLatest(props);
  const create = useCallback(() => {
    const onWarning = (message: string): void => (latest.current.onWarning ?? warnOnConsole)(message);
    const lighting = Lighting ? new Lighting(gl as never, scene, { onWarning }) : undefined;
    try {
      const gloam = new Gloam(scene, { lighting, onWarning, shadowSamples: latest.current.shadowSamples });
      passProps(gloam, latest.current);
      // Some of drei's components render the scene before the first frame.
      lighting?.update(store.getState().camera);
      return new Frames(gloam);
    } catch (error) {
      lighting?.dispose();
      throw error;
    }
  }, [Lighting, gl, scene, store, latest]);
  const frames = useOwned(create);
  useImperativeHandle(ref, () => frames?.gloam, [frames]);
  useLayoutEffect(() => {
    if (frames && !frames.gloam.isDisposed) passProps(frames.gloam, props);
    store.getState().invalidate();
  });
  useLastFrame((state, seconds) => {
    if (!frames) return;
    frames.ignored = objectsOf(props.ignore) ?? [];
    frames.isPaused = props.paused ?? false;
    frames.run(state, seconds);
  });
  return frames && createElement(FramesContext, { value: frames }, children);
}

function passProps(gloam: Frames['gloam'], props: GloamProviderProps): void {
  const { safeLux, rayBudget, maxStepSeconds, quality = 'medium' } = props;
  gloam.set({ safeLux, rayBudget, maxStepSeconds });
  if (gloam.lighting) gloam.lighting.quality = quality;
}

/** Runs after every `useFrame` with no priority and before any with one, such as a composer's. Errors go to the boundary. */
function useLastFrame(callback: (state: RootState, seconds: number) => void): void {
  const store = useStore();
  const [failure, setFailure] = useState<{ error: unknown }>();
  useFrame((state, seconds) => {
    try {
      callback(state, seconds);
    } catch (error) {
      setFailure({ error });
    }
  }, Number.MIN_VALUE);
  // Fiber counts each positive priority as one that renders in its place. This one does not.
  useLayoutEffect(() => {
    store.getState().internal.priority--;
    return () => void store.getState().internal.priority++;
  }, [store]);
  if (failure) throw failure.error;
}
