/** Colours that show as they are given, whatever the light and the fog. */
export const OVERLAY_LOOK = { vertexColors: true, transparent: true, toneMapped: false, depthWrite: false, fog: false };
