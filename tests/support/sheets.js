import { MathUtils, Quaternion, Vector3 } from 'three';

/** Puts a sheet on a spot of the floor that it is on, square to a heading, with no walk to get it there. */
export function putSheet({ loads }, name, [x, z], headingDegrees) {
  const { body } = loads.find(({ node }) => node.name === name);
  body.setTranslation({ x, y: body.translation().y, z }, true);
  body.setRotation(new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), MathUtils.degToRad(headingDegrees)), true);
}

/** The longest dark along a straight walk over a level floor. */
export function darkMetresAlong({ meter, level }, from, to) {
  const [start, end] = [from, to].map((place) => new Vector3(...place));
  const metres = start.distanceTo(end);
  let [run, longest] = [0, 0];
  for (let done = 0; done < metres; done += 0.25) {
    run = meter.safetyLux(start.clone().lerp(end, done / metres)) < level.safeLux ? run + 0.25 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
