/** The person that floors are judged for, unless another is given. */
export const BODY = Object.freeze({ radiusMetres: 0.3, heightMetres: 1.8, eyeMetres: 1.65, stepMetres: 0.35 });

/** Ground whose normal rises less than this, about 50°, is too steep to stand on. */
export const STEEPEST_NORMAL_Y = 0.64;
