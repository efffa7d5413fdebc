import { MeshBasicMaterial, RGBAFormat } from 'three';
import { loadLevel, saveLevel } from '../../../src/level/browser.ts';
import { blockingOf } from '../../../src/scene/blocking.ts';
import { meanColorOf } from '../../../src/scene/mean-color.ts';
import { texelsOf } from '../../../src/scene/texels.ts';
import { sceneOf } from '../../support/scenes.js';
import { cameraAbove, floorOf, rigFor } from './rig.js';

const load = (json) => loadLevel(new TextEncoder().encode(JSON.stringify(json)), { onWarning() {} });

/** What a browser makes of each level's roof. */
export function roofsOf(documents) {
  const describe = async (json) => {
    const level = await load(json);
    const roof = level.scene.getObjectByName('Roof');
    const { map, roughnessMap } = roof.material;
    const saved = JSON.parse(new TextDecoder().decode(await saveLevel(level, { format: 'gltf' })));
    const [colors, roughness] = [map, roughnessMap].map((texture) => [...((texture && texelsOf(texture).data) ?? [])]);
    const mean = meanColorOf(map).toArray();
    return { mean, blocking: blockingOf(roof, roof.material), warnings: level.warnings, colors, roughness, saved };
  };
  return Promise.all(documents.map(describe));
}

export async function drawnMapOf(json) {
  const { map } = (await load(json)).scene.getObjectByName('Roof').material;
  const rig = await rigFor(sceneOf(floorOf(1, new MeshBasicMaterial({ map }))), { size: 4, quality: 'low' });
  return { isPlain: map.format === RGBAFormat, rgb: (await rig.draw(cameraAbove(1))).rgb(2, 2) };
}
