import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { DestinationMarker } from '../../src/nav/destination-marker.ts';

test.each([
  [{ isWebGLRenderer: true }, 1],
  [{ isWebGPURenderer: true }, 50],
])('at an exposure of 0.02 the marker stays white, frame after frame, on %j', (kind, red) => {
  const marker = new DestinationMarker();
  for (let frame = 0; frame < 3; frame++) {
    marker.follow({ points: [new Vector3()], isWhole: true }, 0.1);
    marker.onBeforeRender({ ...kind, toneMappingExposure: 0.02 });
    expect(marker.material.color.r).toBeCloseTo(red);
  }
});
