import { MathUtils } from 'three';
import type { Keys } from '../../shared/shell/keys.js';
import type { SettingsOf } from '../../shared/shell/settings.js';
import { TICK_SECONDS } from '../../shared/ticks.js';
import type { Input } from '../rules/input.js';

const RADIANS_PER_PIXEL = 0.0022;
const KEY_TURN_RADIANS_PER_SECOND = 2.2;
const MAX_PITCH_RADIANS = 1.5;

export interface LookSettings {
  sensitivityPercent: number;
  invertsLook: boolean;
  fieldOfViewDegrees: number;
}

export const LOOK_SETTINGS: SettingsOf<LookSettings> = {
  sensitivityPercent: { label: 'Mouse sensitivity', initial: 100, range: [10, 300, 5] },
  invertsLook: { label: 'Invert look', initial: false },
  fieldOfViewDegrees: { label: 'Field of view', initial: 95, range: [70, 120, 1] },
};

export const CONTROLS = [
  ['[KeyW][KeyA][KeyS][KeyD]', 'Walk. The arrow keys walk and turn'],
  ['Mouse', 'Look'],
  ['[ShiftLeft]', 'Run'],
  ['[Space]', 'Jump'],
  ['[LeftClick] or [KeyE]', 'Use the Grip'],
] as const;

/** Turns the keys and the mouse into inputs. The look is followed between ticks, so that it never lags. */
export class Controls {
  yaw = 0;
  pitch = 0;

  constructor(
    private readonly keys: Keys,
    settings: Readonly<LookSettings>,
  ) {
    addEventListener('mousemove', ({ movementX, movementY }) => {
      if (!document.pointerLockElement) return;
      const radiansPerPixel = (RADIANS_PER_PIXEL * settings.sensitivityPercent) / 100;
      const up = (settings.invertsLook ? movementY : -movementY) * radiansPerPixel;
      this.yaw -= movementX * radiansPerPixel;
      this.pitch = MathUtils.clamp(this.pitch + up, -MAX_PITCH_RADIANS, MAX_PITCH_RADIANS);
    });
  }

  read(): Input {
    const { keys } = this;
    const down = (...codes: string[]): number => Number(keys.isDown(...codes));
    this.yaw += (down('ArrowLeft') - down('ArrowRight')) * KEY_TURN_RADIANS_PER_SECOND * TICK_SECONDS;
    return {
      forward: down('KeyW', 'ArrowUp') - down('KeyS', 'ArrowDown'),
      right: down('KeyD') - down('KeyA'),
      yaw: this.yaw,
      pitch: this.pitch,
      run: keys.isDown('ShiftLeft', 'ShiftRight'),
      jump: keys.wasPressed('Space'),
      grip: keys.wasPressed('LeftClick', 'KeyE'),
      retry: false,
    };
  }
}
