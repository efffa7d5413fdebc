// Where the editor's camera goes to show something.

import { Vector3 } from 'three';
import { Bounce } from '../../bounce/bounce.js';
import { BODY } from '../../floor/body.js';
import { boundsOfBounce } from '../../level/bounce.js';
import { tagsOf } from '../../scene/tags.js';
import { boundsOfVolume } from '../../toxin/volume.js';
import { hasPlace } from '../new-entities.js';
import type { Workspace } from '../workspace.js';
import type { FlyCamera } from './fly-camera.js';

const VIEWING_METRES = 9;

/** From above if the level is open to the sky, and otherwise from where a player starts. */
export function showWholeOrStart(workspace: Workspace, camera: FlyCamera): void {
  const { start, bounds } = workspace;
  const eye = eyeUnderRoof(workspace);
  if (start && eye) {
    camera.position.copy(eye);
    camera.rotation.set(-0.1, Math.atan2(-start.forward.x, -start.forward.z), 0);
    camera.focusMetres = 6;
  } else {
    camera.face(0.75, 0.45);
    camera.frame(bounds);
  }
}

/** It cuts a roof away, as that would be all that there is to see. */
export function frameLevel(workspace: Workspace, camera: FlyCamera): void {
  if (eyeUnderRoof(workspace) && !workspace.shows.cut) {
    workspace.shows.cut = true;
    workspace.say('The roof is cut away. C puts it back.');
    camera.face(Math.max(0.9, -camera.rotation.x), camera.rotation.y);
    workspace.settle();
  }
  camera.frame(workspace.bounds);
}

export function frameSelection(workspace: Workspace, camera: FlyCamera): void {
  const { selected } = workspace;
  if (!selected || !hasPlace(selected)) frameLevel(workspace, camera);
  else if (selected instanceof Bounce) camera.frame(boundsOfBounce(selected, workspace.level.scene));
  else if (tagsOf(selected).toxin) camera.frame(boundsOfVolume(selected));
  else framePlace(workspace, camera, selected.getWorldPosition(new Vector3()));
}

/** Glides to where a place can best be seen from: not outside the room that it is in. */
export function framePlace({ solids }: Workspace, camera: FlyCamera, place: Vector3): void {
  const from = place.clone().setY(place.y + 0.05);
  const views = [0.7, 0.25, -0.3].flatMap((upRadians) =>
    [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => {
      const aroundRadians = camera.rotation.y + (eighths * Math.PI) / 4;
      const way = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - upRadians, aroundRadians);
      const wall = solids.firstHit(from, from.clone().addScaledVector(way, VIEWING_METRES));
      return way.multiplyScalar(0.9 * (wall?.distance ?? VIEWING_METRES));
    }),
  );
  const best = views.reduce((longest, view) => (view.length() > 1.2 * longest.length() ? view : longest));
  // What is shut in a box is seen from outside it.
  camera.glideTo(from.add(best.length() > 1.5 ? best : views[0].setLength(VIEWING_METRES / 2)), place);
}

function eyeUnderRoof({ start, solids, bounds }: Workspace): Vector3 | undefined {
  const eye = start?.position.clone().setY(start.position.y + BODY.eyeMetres);
  return eye && solids.blocked(eye, eye.clone().setY(bounds.max.y + 1)) ? eye : undefined;
}
