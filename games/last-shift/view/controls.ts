import { MathUtils } from 'three';
import type { Actions } from '../../shared/input/actions.js';
import { LOOK_ACTIONS, LOOKS, MOVE_ACTIONS, MOVES, type Scheme } from '../../shared/input/scheme.js';
import { applyLookCurve } from '../../shared/input/sticks.js';
import type { SettingsOf } from '../../shared/shell/settings.js';
import { TICK_SECONDS } from '../../shared/ticks.js';
import type { Input } from '../rules/input.js';

const [MOUSE_RADIANS_PER_PIXEL, TOUCH_RADIANS_PER_PIXEL] = [0.0022, 0.0055];
const [YAW_RADIANS_PER_SECOND, PITCH_RADIANS_PER_SECOND] = [3.2, 2];
/** A turn starts at this fraction of its speed, and gains the rest while a key or a stick is held right over. */
const START_SPEED = { keys: 0.2, stick: 0.6 };
const [RAMP_SECONDS, RAMP_TILT] = [0.45, 0.85];
/** With aim help, the view turns this much as fast while the sight is on something that the Grip can use. */
const AIM_FRICTION = 0.55;
const MAX_PITCH_RADIANS = 1.5;

export interface LookSettings {
  sensitivityPercent: number;
  stickSensitivityPercent: number;
  touchSensitivityPercent: number;
  helpsAim: boolean;
  invertsLook: boolean;
  fieldOfViewDegrees: number;
}

const SENSITIVITY = { initial: 100, range: [10, 300, 5], unit: '%' } as const;

export const LOOK_SETTINGS: SettingsOf<LookSettings> = {
  sensitivityPercent: { label: 'Mouse sensitivity', ...SENSITIVITY, devices: ['keyboard'] },
  stickSensitivityPercent: { label: 'Turning speed', ...SENSITIVITY, devices: ['keyboard', 'gamepad'] },
  touchSensitivityPercent: { label: 'Drag sensitivity', ...SENSITIVITY, devices: ['touch'] },
  helpsAim: { label: 'Aim help', initial: true, devices: ['gamepad', 'touch'] },
  invertsLook: { label: 'Invert look', initial: false },
  fieldOfViewDegrees: { label: 'Field of view', initial: 95, range: [70, 120, 1], unit: '°' },
};

const ACTIONS = {
  grip: {
    label: 'Use the Grip',
    keyboard: ['LeftClick', 'KeyE'],
    gamepad: ['PadRightTrigger', 'PadWest'],
    touch: ['TouchBig'],
    button: { text: 'Grip', icon: 'M13 2L5 14h6l-1 8 9-13h-6z' },
  },
  jump: {
    label: 'Jump',
    keyboard: ['Space'],
    gamepad: ['PadSouth'],
    touch: ['TouchHigh'],
    button: { text: 'Jump', icon: 'M6 11l6-6 6 6M12 5v11M6 20h12' },
  },
  run: {
    label: 'Run, held',
    keyboard: ['ShiftLeft', 'ShiftRight'],
    gamepad: ['PadLeftTrigger', 'PadLeftStickPress'],
    touch: ['TouchStickRim'],
  },
  hint: {
    label: 'Ask for a hint',
    keyboard: ['KeyH'],
    gamepad: ['PadUp'],
    touch: ['TouchTop'],
    button: { text: 'Hint', icon: 'M7.5 8a4.5 4.5 0 1 1 6.5 4c-1.5 1-2 1.5-2 3.5M12 20v.01' },
  },
  ...MOVE_ACTIONS,
  ...LOOK_ACTIONS,
};

export const SCHEME: Scheme = { actions: ACTIONS, looks: true };

/** Turns the player's actions into inputs. The mouse and a drag are followed between ticks, so that they never lag. */
export class Controls {
  yaw = 0;
  pitch = 0;
  /** Whether the sight is on something that the Grip can use. */
  isOnTarget = false;
  /** By keys or a stick, in the last tick. */
  private turned = { yaw: 0, pitch: 0 };
  private rampSeconds = 0;

  constructor(
    private readonly actions: Actions<keyof typeof ACTIONS>,
    private readonly settings: Readonly<LookSettings>,
  ) {
    actions.onLook(([x, y], device) => {
      const radiansPerPixel =
        device === 'touch'
          ? (TOUCH_RADIANS_PER_PIXEL * this.friction * settings.touchSensitivityPercent) / 100
          : (MOUSE_RADIANS_PER_PIXEL * settings.sensitivityPercent) / 100;
      this.turn(x * radiansPerPixel, y * radiansPerPixel);
    });
  }

  read(): Input {
    const { actions } = this;
    const [right, back] = actions.tilt(MOVES);
    this.turnByTilt();
    return {
      forward: -back,
      right,
      yaw: this.yaw,
      pitch: this.pitch,
      run: actions.isDown('run'),
      jump: actions.wasPressed('jump'),
      grip: actions.wasPressed('grip'),
      retry: false,
    };
  }

  /** A stick turns a tick at a time, so its last turn is spread over the frames that follow. */
  lookAt(blend: number): { yaw: number; pitch: number } {
    const { yaw, pitch, turned } = this;
    return { yaw: yaw - (1 - blend) * turned.yaw, pitch: pitch - (1 - blend) * turned.pitch };
  }

  private get friction(): number {
    return this.isOnTarget && this.settings.helpsAim && this.actions.device !== 'keyboard' ? AIM_FRICTION : 1;
  }

  private turnByTilt(): void {
    const { actions, settings, yaw, pitch } = this;
    const [x, y] = applyLookCurve(actions.tilt(LOOKS));
    this.rampSeconds = Math.hypot(x, y) > RAMP_TILT ? this.rampSeconds + TICK_SECONDS : 0;
    const start = actions.device === 'keyboard' ? START_SPEED.keys : START_SPEED.stick;
    const speed = MathUtils.lerp(start, 1, Math.min(1, this.rampSeconds / RAMP_SECONDS));
    const seconds = (TICK_SECONDS * speed * this.friction * settings.stickSensitivityPercent) / 100;
    this.turn(x * YAW_RADIANS_PER_SECOND * seconds, y * PITCH_RADIANS_PER_SECOND * seconds);
    this.turned = { yaw: this.yaw - yaw, pitch: this.pitch - pitch };
  }

  private turn(rightRadians: number, downRadians: number): void {
    const up = this.settings.invertsLook ? downRadians : -downRadians;
    this.yaw -= rightRadians;
    this.pitch = MathUtils.clamp(this.pitch + up, -MAX_PITCH_RADIANS, MAX_PITCH_RADIANS);
  }
}
