import { REVISION } from 'three';

/** For `test.skipIf`, where a test needs what three.js gained in that release. */
export const isThreeBefore = (release) => Number.parseInt(REVISION, 10) < release;
