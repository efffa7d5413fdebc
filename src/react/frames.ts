import type { RootState } from '@react-three/fiber';
import { createContext, useContext, useLayoutEffect } from 'react';
import type { Object3D } from 'three';
import type { Bounce } from '../bounce/bounce.js';
import type { Haze, HazeOptions } from '../picture/fog/haze.js';
import type { Gloam } from '../runtime/gloam.js';
import type { AnyLighting } from '../runtime/renderer-port.js';
import { EffectRequests } from './effect-requests.js';
import { useLatest } from './use-owned.js';

/** What `gloam/react` needs of a `Lighting`, from whichever entry point. */
export interface ReactLighting extends AnyLighting {
  /** Shows beams in the air. */
  addHaze(options?: HazeOptions): Haze;
  /** It changes the picture, never a reading. */
  quality: 'low' | 'medium' | 'high';
}

/** Props are passed on before the meter looks at the scene, and hooks read after it has. */
type Phase = 'props' | 'readings';

/** Runs one provider's frames. */
export class Frames {
  readonly listeners: Record<Phase, Set<(seconds: number) => void>> = { props: new Set(), readings: new Set() };
  readonly requests = new EffectRequests();
  /** The provider's props, as of this frame. */
  ignored: readonly Object3D[] = [];
  isPaused = false;
  /** After a Suspense fallback, which has had the lights hidden. */
  mustSettle = false;
  /** Whether this frame was asked for from within the last, so that the time between them was played. */
  private isContinued = false;
  private isFrameWanted = false;
  private isLastLook = false;

  constructor(readonly gloam: Gloam<ReactLighting | undefined>) {}

  /** Asks for another frame, where frames come on demand. */
  keepRunning(): void {
    this.isFrameWanted = true;
  }

  run({ camera, frameloop, invalidate }: RootState, seconds: number): void {
    const { gloam } = this;
    if (gloam.isDisposed) return;
    const isOnDemand = frameloop === 'demand';
    gloam.set({ ignore: this.ignored });
    for (const listener of this.listeners.props) listener(0);
    const step = gloam.update(this.isPaused || (isOnDemand && !this.isContinued) ? 0 : seconds);
    const bounce = gloam.meter.diffuse.bounce.source?.object as Bounce | undefined;
    // A first solve is too long for one frame, and asks for more.
    if (bounce && bounce.progress < 1) this.keepRunning();
    else if (isOnDemand || this.mustSettle) bounce?.settle();
    // No later frame may come to finish the work.
    if (isOnDemand || this.mustSettle) for (const toxin of gloam.toxins) toxin.settleField();
    this.mustSettle = false;
    if (gloam.lighting) this.requests.applyTo(gloam);
    for (const listener of this.listeners.readings) listener(step);
    gloam.lighting?.update(camera);

    this.isContinued = this.isFrameWanted;
    this.isFrameWanted = false;
    // What `Lighting` reads back from the GPU reaches the meter a frame later.
    const isBusy = this.isContinued || gloam.lighting?.isCurrent === false;
    this.isLastLook = !isBusy && !this.isLastLook;
    if (isOnDemand && (isBusy || this.isLastLook)) invalidate();
  }

  dispose(): void {
    this.gloam.dispose();
  }
}

export const FramesContext = createContext<Frames | undefined>(undefined);

export function useFrames(user: string): Frames {
  const frames = useContext(FramesContext);
  if (!frames) throw new Error(`${user} must be inside a <GloamProvider>, which must be inside the <Canvas>.`);
  return frames;
}

/** Like `useFrame`, it rests while a Suspense fallback hides the component. */
export function usePhase(frames: Frames, phase: Phase, callback: (seconds: number) => void): void {
  const latest = useLatest(callback);
  useLayoutEffect(() => {
    const listener = (seconds: number): void => latest.current(seconds);
    frames.listeners[phase].add(listener);
    return () => void frames.listeners[phase].delete(listener);
  }, [frames, phase, latest]);
}
