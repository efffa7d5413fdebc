// Checks what other people's levels are known to get wrong in a loader, on those very files.
// Usage: tsx scripts/check-levels.js CORPUS
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AnimationMixer, Box3, PointLight } from 'three';
import { LightMeter, Toxin } from '../src/index.ts';
import { openContainer } from '../src/level/container.ts';
import { loadLevel, saveLevel } from '../src/level/node.ts';
import { blockingOf } from '../src/scene/blocking.ts';
import { at } from '../tests/support/scenes.js';

const materialsIn = (bytes) => openContainer('', bytes).json.materials;
const meshesIn = ({ scene }) => scene.getObjectsByProperty('isMesh', true);

const CASES = {
  'levels/proto-level.glb'(level) {
    const lamp = new PointLight(0xffffff, 100).translateX(140).translateY(1).translateZ(49);
    const luxAt = (point) => new LightMeter(level.scene).lux(point);
    level.scene.add(lamp);
    assert.equal(luxAt(at(140, 1, 51)), 25);
    lamp.castShadow = true;
    assert.equal(luxAt(at(140, 1, 51)), 0, 'A solid wall that is marked as blended blocks.');
    const toxin = new Toxin(new LightMeter(level.scene), { bounds: new Box3(at(20, -1, 11), at(24, 3, 15)) });
    toxin.settle();
    assert.equal(toxin.densityAt(at(22, 0.75, 12.75)), 1);
  },
  async 'levels/bridge-garden.glb'(level, path) {
    const materials = materialsIn(readFileSync(path));
    for (const { material } of meshesIn(level)) {
      const given = materials.find(({ name }) => name === material.name).extensions.KHR_materials_pbrSpecularGlossiness;
      assert.deepEqual([...material.color, material.opacity], given.diffuseFactor ?? [1, 1, 1, 1]);
      assert.equal(material.metalness, 0);
    }
    assert.deepEqual(materialsIn(await saveLevel(level)), materials);
  },
  'gltf/AlphaBlendModeTest.glb'(level) {
    const blockings = new Set(meshesIn(level).map((mesh) => blockingOf(mesh, mesh.material)));
    assert.deepEqual([...blockings].sort(), ['cutout', 'opaque', 'tinted']);
  },
  'gltf/LightVisibility.glb'({ scene, animations: [clip] }) {
    const [mixer, meter] = [new AnimationMixer(scene), new LightMeter(scene)];
    mixer.clipAction(clip).play();
    const isLit = Array.from({ length: 8 }, () => {
      mixer.update(clip.duration / 8);
      meter.update();
      return meter.lux(at(1.5, 0, 0.7)) > 0;
    });
    assert(isLit.includes(true) && isLit.includes(false), 'The blue spot blinks.');
  },
};

for (const [name, check] of Object.entries(CASES)) {
  const path = join(process.argv[2], name);
  const level = await loadLevel(path, { onWarning() {} });
  const unexpected = level.warnings.filter((warning) => !warning.includes('it has no lights'));
  assert.deepEqual(unexpected, []);
  await check(level, path);
  console.log(`checked ${name}`);
}
