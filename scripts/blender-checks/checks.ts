import assert from 'node:assert/strict';
import type { Box3, Mesh, Object3D } from 'three';
import type { Level } from '../../src/level/node.js';

export async function check(claim: string, prove: () => unknown): Promise<void> {
  try {
    const figure = await prove();
    console.log(`ok    ${claim}${typeof figure === 'string' ? `: ${figure}` : ''}`);
  } catch (error) {
    console.log(`FAIL  ${claim}\n${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

export function assertNear(actual: number[], expected: number[], tolerance = 1e-4): void {
  const isNear = expected.every((value, index) => Math.abs(actual[index] - value) <= tolerance);
  assert(isNear, `got ${actual.join(', ')} and expected ${expected.join(', ')}`);
}

export function named<Found extends Object3D = Mesh>(level: Level, name: string): Found {
  return (level.scene.getObjectByName(name) as Found | undefined) ?? assert.fail(`"${name}" is not in the level`);
}

export const corners = ({ min, max }: Box3): number[] => [...min, ...max];
