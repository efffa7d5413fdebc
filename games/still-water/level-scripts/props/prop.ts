import {
  type Box3,
  BufferGeometry,
  Color,
  Euler,
  Float32BufferAttribute,
  Group,
  type Material,
  Matrix4,
  Mesh,
  type MeshStandardMaterial,
  Vector3,
} from 'three';
import { type Spot, shadowless } from '../../../../scripts/authoring/nodes.js';
import type { Triple } from '../../../shared/art/kit.js';
import type { Finish } from './finishes.js';
import { box, turned } from './forms.js';
import { type IsHidden, welded } from './weld.js';

export interface Pose {
  /** Radians about Y, from facing +Z toward facing +X. */
  readonly turn?: number;
  /** Radians that it leans forward, and to its side, before it is turned. */
  readonly pitch?: number;
  readonly roll?: number;
  readonly scale?: number;
}

/** So tall that no top is taken for the floor beside it. */
const COLLIDER_METRES = 3.2;
/** A shape this tall is this much darker at its foot, as if by ambient occlusion. */
const FOOT_SHADE = { metres: 1.5, loss: 0.42 };

function positionsOf(shape: BufferGeometry): BufferGeometry {
  return new BufferGeometry().setAttribute(
    'position',
    (shape.index ? shape.toNonIndexed() : shape).attributes.position,
  );
}

/** A thing made of painted shapes, with the plain colliders that keep walkers out of it. It stands on the origin, and faces +Z. */
export class Prop {
  readonly colliders: BufferGeometry[] = [];
  private readonly parts: { readonly material: Material; readonly geometry: BufferGeometry }[] = [];

  add(finish: Finish, ...shapes: BufferGeometry[]): this {
    return this.addShaded(finish, 1, ...shapes);
  }

  /** @param shade It multiplies the colour, so that no two stones need be alike. */
  addShaded({ material, color }: Finish, shade: number, ...shapes: BufferGeometry[]): this {
    const paint = new Color(color).multiplyScalar(shade).toArray();
    for (const geometry of shapes.map(positionsOf)) {
      geometry.computeBoundingBox();
      const [{ min, max }, { position }] = [geometry.boundingBox as Box3, geometry.attributes];
      const lossPerMetre = FOOT_SHADE.loss / Math.max(FOOT_SHADE.metres, max.y - min.y);
      const colors = Array.from({ length: position.count }, (_, i) => {
        // In steps, which pack better.
        const light = Math.round(12 * (1 - lossPerMetre * (max.y - position.getY(i)))) / 12;
        return paint.map((part) => part * light);
      });
      this.parts.push({
        material,
        geometry: geometry.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3)),
      });
    }
    return this;
  }

  /** Nobody walks in this rectangle. */
  barBox([x, z]: Spot, width: number, depth: number, y = 0): this {
    return this.bar(box([x, y - 0.4, z], [width, COLLIDER_METRES + 0.4, depth]));
  }

  barCircle([x, z]: Spot, radius: number): this {
    return this.bar(turned([x, 0, z], [0, -0.4, radius, -0.4, radius, COLLIDER_METRES, 0, COLLIDER_METRES], 7));
  }

  bar(shape: BufferGeometry): this {
    this.colliders.push(positionsOf(shape));
    return this;
  }

  /** Takes in a copy of another. Colliders are turned and scaled, and never lean. */
  include(other: Prop, place: Triple = [0, 0, 0], { turn = 0, pitch = 0, roll = 0, scale = 1 }: Pose = {}): this {
    const [leaning, upright] = [new Euler(pitch, turn, roll, 'YXZ'), new Euler(0, turn, 0)].map((euler) =>
      new Matrix4()
        .makeRotationFromEuler(euler)
        .scale(new Vector3().setScalar(scale))
        .setPosition(...place),
    );
    for (const { material, geometry } of other.parts)
      this.parts.push({ material, geometry: geometry.clone().applyMatrix4(leaning) });
    this.colliders.push(...other.colliders.map((collider) => collider.clone().applyMatrix4(upright)));
    return this;
  }

  /** Meshes of each material, or with `only` all of that. What glows casts no shadow. */
  build(name: string, only?: Material, isHidden?: IsHidden): Group {
    const group = Object.assign(new Group(), { name });
    for (const material of only ? [only] : new Set(this.parts.map((part) => part.material))) {
      const shapes = this.parts.filter((part) => only || part.material === material).map(({ geometry }) => geometry);
      for (const [band, geometry] of welded(shapes, isHidden).entries()) {
        const mesh = new Mesh(material.vertexColors ? geometry : geometry.deleteAttribute('color'), material);
        mesh.name = `${name} ${material.name.toLowerCase()} ${band + 1}`;
        group.add((material as MeshStandardMaterial).emissive.getHex() ? shadowless(mesh) : mesh);
      }
    }
    return group;
  }
}
