import {
  Color,
  DataTexture,
  Group,
  LinearFilter,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RepeatWrapping,
  Vector3,
} from 'three';
import { noise } from '../../shared/art/textures.js';
import type { Glows } from '../../shared/graphics/glows.js';

const TEXELS = 256;
const MORNING = { deep: 0x5f9fe0, cloud: 0xfff0d8 };
/** What drifts in the air round the monk: its colour, and its speed in metres a second. */
const SKIES: Readonly<Record<string, { deep: number; cloud: number; air: [Color, Vector3] }>> = {
  anger: { deep: 0x2a0810, cloud: 0xc8401c, air: [new Color(4, 0.9, 0.15), new Vector3(1.1, 0.8, 0)] },
  fear: { deep: 0x04061a, cloud: 0x2c3064, air: [new Color(0.5, 2, 1.6), new Vector3(0.15, 0.1, 0.1)] },
  grief: { deep: 0x3c4654, cloud: 0x9aa2ac, air: [new Color(0.3, 0.35, 0.45), new Vector3(1.5, -13, 0)] },
  self: { deep: 0x0c1038, cloud: 0x8c68b0, air: [new Color(1.6, 1.4, 2.4), new Vector3(0, 0.3, 0)] },
};
const PETALS: [Color, Vector3] = [new Color(2.2, 1.2, 1.4), new Vector3(0.9, -0.5, 0.3)];
const AIR_BOX = new Vector3(36, 8, 28);

/** The clouds that the islands float over, and the weather. */
export class Sky {
  readonly root = new Group();
  readonly background = new Color();
  private readonly layers: Mesh<PlaneGeometry, MeshBasicMaterial>[];

  constructor() {
    const clouds = noise(31, 4, 4, 6);
    const data = new Uint8Array(TEXELS * TEXELS * 4).map((_, i) =>
      i % 4 < 3
        ? 255
        : 255 *
          MathUtils.smoothstep(
            clouds(((i >> 2) % TEXELS) / TEXELS, Math.floor((i >> 2) / TEXELS) / TEXELS),
            0.44,
            0.72,
          ),
    );
    const sampling = {
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      magFilter: LinearFilter,
      minFilter: LinearFilter,
      needsUpdate: true,
    };
    const map = Object.assign(new DataTexture(data, TEXELS, TEXELS), sampling);
    map.repeat.setScalar(7);
    this.layers = [-46, -20].map((y, i) => {
      const material = new MeshBasicMaterial({ map, transparent: true, depthWrite: false, opacity: 0.55 + 0.15 * i });
      const layer = new Mesh(
        new PlaneGeometry(520, 520)
          .rotateX(-Math.PI / 2)
          .rotateY(2 * i)
          .translate(0, y, -70),
        material,
      );
      return Object.assign(layer, { renderOrder: i - 2 });
    });
    this.root.add(...this.layers);
  }

  /** @param mastery From 0 to 1. */
  show(name: string, mastery: number, white: number, seconds: number, centre: Vector3, glows: Glows): void {
    const { deep, cloud, air } = SKIES[name];
    const blend = (color: Color, from: number, to: number): Color =>
      color
        .set(from)
        .lerp(new Color(to), mastery)
        .multiplyScalar(0.75 * white);
    blend(this.background, deep, MORNING.deep);
    for (const { material } of this.layers) {
      blend(material.color, cloud, MORNING.cloud);
      material.map?.offset.set(0.004 * seconds, 0);
    }
    const [color, velocity] = mastery < 0.5 ? air : PETALS;
    for (let i = 0; i < 150; i++) {
      // Each has a fixed place in a box that repeats, so none is ever made or lost.
      const place = new Vector3((i * 0.7549) % 1, (i * 0.5698) % 1, (i * i * 0.318) % 1)
        .multiply(AIR_BOX)
        .addScaledVector(velocity, seconds * (0.7 + (i % 7) / 10));
      for (const k of ['x', 'z'] as const)
        place[k] = centre[k] + MathUtils.euclideanModulo(place[k] - centre[k], AIR_BOX[k]) - AIR_BOX[k] / 2;
      place.y = MathUtils.euclideanModulo(place.y, AIR_BOX.y);
      const strength = Math.abs(2 * mastery - 1) * Math.sin((Math.PI * place.y) / AIR_BOX.y);
      if (velocity.y < -5) glows.line(place, place.clone().addScaledVector(velocity, 0.07), 0.03, color, strength);
      else glows.dot(place, 0.1, color, strength);
    }
  }
}
