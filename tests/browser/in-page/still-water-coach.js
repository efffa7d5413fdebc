// Tells a test what a player of Still Water would do next. The test then has to do it with a real device.
import { Vector3 } from 'three';
import { Reflexes } from '../../../games/still-water/replays/reflexes.ts';
import { fight } from '../../../games/still-water/replays/walkthrough.ts';
import { metresBetween } from '../../../games/still-water/rules/fighter.ts';

const reflexes = new Reflexes(6);
/** Further off than this, a thing is walked toward and not yet aimed at. */
const AIM_METRES = 4;

export function pixelOf(place, aboveMetres = 0) {
  const { x, y } = new Vector3(0, aboveMetres, 0).add(place).project(running.services.graphics.camera);
  return [((1 + x) * innerWidth) / 2, ((1 - y) * innerHeight) / 2];
}

/** A `tilt` for a stick and a `pixel` for a cursor, and whether to strike. With neither, stand still. */
function toward({ monk, ground }, point, isStruck) {
  const metres = metresBetween(monk.position, point);
  const strikes = isStruck && metres < AIM_METRES;
  if (!strikes && metres < 0.35) return {};
  const path = strikes ? [] : ground.findPath(monk.position, point).points;
  const next = path.find((corner) => metresBetween(corner, monk.position) > 0.35) ?? point;
  const way = new Vector3().subVectors(next, monk.position).clampLength(0, AIM_METRES);
  const [x, z] = way.clone().setY(0).normalize().toArray().toSpliced(1, 1);
  return { strikes, tilt: [x, z], pixel: strikes ? pixelOf(point, 0.6) : pixelOf(way.add(monk.position)) };
}

export function adviseOffering(index) {
  const { realm } = running.game.campaign;
  return toward(realm, realm.way.offerings[index].position, true);
}

/** On the way to the next glade, and in its fight. */
export function adviseFight() {
  const { realm } = running.game.campaign;
  if (!realm.fight) return { ...toward(realm, realm.way.nextArena.centre, false), isOnTheWay: true };
  const { point, target } = fight(realm, reflexes).next().value;
  return point ? toward(realm, point, target !== undefined) : {};
}

/** The nearest level place, outside the glade, that the monk has to walk round something to reach. */
export function placeRoundACorner() {
  const { monk, ground, way } = running.game.campaign.realm;
  for (let metres = 3; metres < 10; metres += 0.5)
    for (let turn = 0; turn < 1; turn += 1 / 24) {
      const place = ground.nearest(
        new Vector3().setFromCylindricalCoords(metres, 2 * Math.PI * turn, 0).add(monk.position),
        0.2,
      );
      if (!place || ground.isClear(monk.position, place) || way.nextArena.contains(place)) continue;
      const isPointable =
        document.elementFromPoint(...pixelOf(place))?.id === 'picture' &&
        way.offerings.every(({ position }) => metresBetween(position, place) > 2.5);
      if (isPointable && ground.findPath(monk.position, place).isWhole) return place;
    }
  throw new Error('Nothing stands in the way anywhere near this shrine.');
}
