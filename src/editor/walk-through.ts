import { Vector3 } from 'three';
import { STEEPEST_NORMAL_Y } from '../floor/body.js';
import type { Spawn } from '../level/level.js';
import { Walker } from '../nav/walker.js';
import type { Notices } from '../page/notices.js';
import type { Stage } from '../viewer/stage.js';
import { Visit } from '../viewer/visit.js';
import { Walk } from '../viewer/walk.js';
import type { Desk } from './desk.js';

/** A camera higher than this over any floor starts a walk at the level's spawn. */
const MAX_DROP_METRES = 4;

/** Walks the level that is being edited, as the viewer would, from under the editor's camera. */
export function walkThrough(desk: Desk, stage: Stage, notices: Notices): Walk {
  const { level, toneMappingExposure } = desk.workspace;
  const warnWhileWalking = (text: string): unknown => notices.warn(() => (desk.pointing.isPaused ? text : ''));
  const walk = new Walk(stage, new Visit(level, warnWhileWalking, placeUnder(desk)), toneMappingExposure);
  walk.hud.part('help-end').append('P goes back to the editor.');
  walk.hud.part('level-name').append(level.name);
  return walk;
}

function placeUnder({ viewport: { camera }, workspace: { solids } }: Desk): Spawn | undefined {
  const floor = solids.firstHit(camera.position, camera.position.clone().setY(camera.position.y - MAX_DROP_METRES));
  if (!floor || floor.normal.y < STEEPEST_NORMAL_Y || !new Walker(solids).hasRoomAt(floor.point)) return undefined;
  return { position: floor.point, forward: camera.getWorldDirection(new Vector3()) };
}
