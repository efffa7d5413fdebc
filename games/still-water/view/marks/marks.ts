import type { Realm } from '../../rules/realm.js';
import { placeOf } from '../../rules/way.js';
import { drawDemon, drawMonk } from './fighters.js';
import { drawKeepsake, drawLantern, drawMirror, drawOffering } from './fixtures.js';
import { type Canvas, WHITE } from './palette.js';
import { drawAttack } from './telegraphs.js';
import { drawVeil } from './veil.js';
import { drawWayOn } from './way.js';

/**
 * All that is drawn over the world, to tell the player what the rules know.
 * @param aimedAt The id of what would be struck.
 */
export function drawMarks(canvas: Canvas, realm: Realm, aimedAt: number | undefined): void {
  const { arena, way } = realm;
  if (arena) drawVeil(canvas, arena, realm.ground);
  else drawWayOn(canvas, realm);
  drawMonk(canvas, realm);
  for (const demon of realm.enemies) drawDemon(canvas, demon);
  for (const lantern of realm.lanterns) drawLantern(canvas, lantern, realm);
  for (const mirror of realm.mirrors) drawMirror(canvas, mirror, realm);
  for (const offering of arena ? [] : way.offerings)
    drawOffering(canvas, offering, offering.boon === way.journey.choice);
  for (const keepsake of way.keepsakes) if (keepsake.node.visible) drawKeepsake(canvas, placeOf(keepsake));
  // Nothing may cover these.
  for (const attack of realm.attacks) drawAttack(canvas, attack);
  const fixture = realm.fixtures.find(({ id }) => id === aimedAt);
  if (fixture) canvas.decals.sector(fixture.position, 0.9, 1.04, WHITE, 1);
}
