import { REVISION, type WebGLRenderer } from 'three';
import packageJson from '../package.json' with { type: 'json' };
import { gpuNameOf } from '../src/picture/quality.js';
import { suitedQuality } from '../src/render/index.js';

/** Those that change how Gloam or three.js draws. */
const EXTENSIONS = [
  'EXT_color_buffer_float',
  'EXT_color_buffer_half_float',
  'EXT_float_blend',
  'OES_texture_float_linear',
  'EXT_clip_control',
  'WEBGL_multi_draw',
  'KHR_parallel_shader_compile',
];

/** The report's opening lines. */
export function describeMachine(renderer: WebGLRenderer): string[] {
  const { maxTextures, maxSamples } = renderer.capabilities;
  const lacking = EXTENSIONS.filter((name) => !renderer.extensions.has(name));
  return [
    `Gloam ${packageJson.version}, three.js r${REVISION}`,
    `Browser: ${navigator.userAgent}`,
    `GPU: ${gpuNameOf(renderer.getContext())}`,
    `${maxTextures} texture units, ${maxSamples} samples, suited quality ${suitedQuality(renderer)}`,
    `Extensions missing: ${lacking.join(', ') || 'none'}`,
  ];
}
