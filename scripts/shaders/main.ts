// Translates the shaders for WebGPURenderer.
import { writeFileSync } from 'node:fs';
import { LIBRARIES } from './libraries.js';
import { moduleOf } from './module.js';

writeFileSync('src/webgpu/libraries.generated.ts', moduleOf(LIBRARIES, 'src'));
