import {
  Bone,
  BoxGeometry,
  BufferAttribute,
  Color,
  DoubleSide,
  Euler,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshDepthMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  Skeleton,
  SkinnedMesh,
} from 'three';
import { seededRandom } from '../../../../games/shared/random.ts';
import { at, box, placed } from '../../../support/scenes.js';
import { canopy, LIGHTS, netting, textureOf } from './props.js';

const cutOut = (maps) => new MeshStandardMaterial({ alphaTest: 0.5, side: DoubleSide, ...maps });
const glass = (color, more) => new MeshPhysicalMaterial({ transmission: 0.8, color, ...more });
const quarters = () => textureOf(32, (u, v) => [u < 0.5 ? 1 : 0.2, v < 0.5 ? 0.9 : 0.1, u < v ? 0.8 : 0.3, 1]);

/** Large holes that are unlike on each side, so that a wrong flip, offset or turn shows. */
function lopsided() {
  const texture = textureOf(64, (u, v) => Array(4).fill(Number(u < 0.3 || v > 0.7 || u + v < 0.6)), { flipY: true });
  texture.offset.set(0.1, -0.05);
  return Object.assign(texture, { rotation: 0.3 });
}

function posedFigure() {
  const geometry = new BoxGeometry(3, 0.2, 1.2, 6).translate(0, 3, 0);
  const { count, array } = geometry.attributes.position;
  const indices = Uint16Array.from({ length: count * 4 }, (_, i) => Number(i % 4 === 0 && array[(i / 4) * 3] > 0));
  const weights = Float32Array.from(indices, (_, i) => Number(i % 4 === 0));
  geometry.setAttribute('skinIndex', new BufferAttribute(indices, 4));
  geometry.setAttribute('skinWeight', new BufferAttribute(weights, 4));
  const bones = [new Bone(), new Bone()];
  const figure = placed(new SkinnedMesh(geometry, new MeshStandardMaterial()), at(0, 0, 0)).add(...bones);
  figure.bind(new Skeleton(bones));
  bones[1].rotateY(0.9);
  return figure;
}

function morphedRoof() {
  const roof = box(at(0, 3, 0), [2, 0.1, 2]);
  const moved = roof.geometry.attributes.position.clone().applyMatrix4(new Matrix4().makeScale(2, 1, 0.5));
  roof.geometry.morphAttributes.position = [moved];
  roof.updateMorphTargets();
  roof.morphTargetInfluences[0] = 0.7;
  return roof;
}

/** Its shader moves it along x. What is measured is a plain twin where it ends up. */
function movedByShader(material, metres = 1) {
  const moved = canopy(material, at(0.5 - metres, 2, 0));
  moved.customDepthMaterial = new MeshDepthMaterial();
  moved.customDepthMaterial.onBeforeCompile = (shader) => {
    shader.uniforms.shift = { value: metres };
    shader.vertexShader = `uniform float shift;\n${shader.vertexShader}`.replace(
      '#include <begin_vertex>',
      '$&\ntransformed.x += shift;',
    );
  };
  return { objects: [LIGHTS.sun(), moved], beforeMeasuring: () => moved.translateX(metres) };
}

function morphedInstances() {
  const { geometry, material } = morphedRoof();
  const roofs = placed(new InstancedMesh(geometry, material, 2), at(0, 3, 0));
  for (const [i, weight] of [0.9, 0].entries()) {
    roofs.setMatrixAt(i, new Matrix4().makeRotationY(0.2).setPosition(0, 0, 3 * i - 1.5));
    roofs.setMorphAt(i, { morphTargetInfluences: [weight] });
  }
  roofs.morphTexture.needsUpdate = true;
  return roofs;
}

/** Small cards, each a leaf that fills about half of it, heaped so that they shade one another. */
function leaves() {
  const map = textureOf(64, (u, v) => [0.2, 0.6, 0.1, Number(Math.hypot(u - 0.5, 1.4 * (v - 0.5)) < 0.48)]);
  const crown = placed(
    new InstancedMesh(canopy(undefined, at(0, 0, 0), 0.3).geometry, cutOut({ map }), 300),
    at(0, 2, 0),
  );
  const random = seededRandom(3);
  for (let i = 0; i < crown.count; i++) {
    const turn = new Euler(random(-0.7, 0.7), random(0, 6), random(-0.7, 0.7));
    crown.setMatrixAt(
      i,
      new Matrix4().makeRotationFromEuler(turn).setPosition(random(-2, 2), random(0, 2), random(-2, 2)),
    );
  }
  return crown;
}

/** As troika's text, it derives from any material that it is given, and makes its depth material from that. */
class DerivingMesh extends Mesh {
  get material() {
    return this.derived;
  }

  set material(base) {
    this.derived = Object.assign(Object.create(base), { depth: new MeshDepthMaterial() });
  }

  get customDepthMaterial() {
    return this.material.depth.isMaterial && this.material.depth;
  }

  set customDepthMaterial(_) {}
}

/** Far from where its geometry lies, as the grass of an InstancedBufferGeometry is. */
function movedFar() {
  const { objects, beforeMeasuring } = movedByShader(new MeshStandardMaterial({ side: DoubleSide }), 30);
  objects[1].frustumCulled = false;
  return { objects, beforeMeasuring };
}

function colouredPanes() {
  const panes = placed(new InstancedMesh(canopy(undefined, at(0, 0, 0), 2).geometry, glass(0xffffff), 2), at(0, 2, 0));
  for (const [i, color] of [0xff8040, 0x60c0ff].entries()) {
    panes.setMatrixAt(i, new Matrix4().makeTranslation(2.2 * i - 1.1, 0, 0));
    panes.setColorAt(i, new Color(color));
  }
  return panes;
}

const underEachLight = (name, build) =>
  Object.fromEntries(
    Object.entries(LIGHTS).map(([kind, light]) => [
      `${name} under a ${kind} light`,
      () => {
        const { objects, ...rest } = build();
        return { objects: [light(), ...objects], ...rest, ...(kind === 'rect' && { stock: false }) };
      },
    ]),
  );

// Stock three.js draws all glass's shadows as black, and a rect light's not at all.
export const BLOCKERS = {
  ...underEachLight('chain-link', () => ({ objects: [canopy(cutOut({ map: netting(15) }))] })),
  ...underEachLight('stained glass', () => ({
    objects: [canopy(glass(0xffffff, { map: quarters() }))],
    stock: false,
  })),
  'netting finer than a shadow texel': () => ({
    objects: [LIGHTS.spot(), canopy(cutOut({ alphaMap: netting(700) }))],
    // Its mipmaps thin the wire away.
    stock: false,
  }),
  'a turned and flipped alphaMap': () => ({ objects: [LIGHTS.spot(), canopy(cutOut({ alphaMap: lopsided() }))] }),
  'two nets, one over the other': () => ({
    objects: [
      LIGHTS.sun(),
      canopy(cutOut({ map: netting(15) })),
      canopy(cutOut({ map: netting(19) }), at(1, 2, 1)).rotateY(0.5),
    ],
  }),
  // Fifteen wires would fall a whole number of pixels apart, and beat with them. Stock's mipmaps thin the rim away, so that is narrow.
  'a fence made from a box': () => ({
    objects: [LIGHTS.point(), box(at(0, 1.5, 0), [3, 0.02, 3], { material: cutOut({ map: netting(16), side: 0 }) })],
  }),
  'a hashed sheet': () => ({
    objects: [LIGHTS.sun(), canopy(new MeshStandardMaterial({ alphaHash: true, opacity: 0.4 }))],
    stock: false,
  }),
  'a blended, coloured slab': () => {
    const material = new MeshStandardMaterial({ transparent: true, opacity: 0.4, color: 0xff3020 });
    return { objects: [LIGHTS.point(), box(at(0, 1.5, 0), [3, 0.05, 3], { material })], stock: false };
  },
  'two panes, a net and a crate, with a third pane under a solid floor': () => ({
    objects: [
      LIGHTS.spot(),
      canopy(glass(0xffc080), at(-0.5, 3, 0), 2),
      canopy(glass(0x80ffc0), at(0.5, 2, 0.5)),
      canopy(cutOut({ map: netting(15) }), at(0, 1, -1)),
      box(at(2, 0.7, 2)),
      canopy(glass(0x2020ff), at(0, -1, 0), 9),
      canopy(new MeshStandardMaterial(), at(0, -0.01, 0), 12),
    ],
    stock: false,
  }),
  'instances of coloured glass': () => ({ objects: [LIGHTS.sun(), colouredPanes()], stock: false }),
  'a crown of leaves': () => ({ objects: [LIGHTS.sun(), leaves()] }),
  'instances that morph': () => ({ objects: [LIGHTS.sun(), morphedInstances()] }),
  'a posed figure': () => ({ objects: [LIGHTS.sun(), posedFigure()] }),
  'a morphed roof': () => ({ objects: [LIGHTS.sun(), morphedRoof()] }),
  'a custom depth material': () => movedByShader(new MeshStandardMaterial({ side: DoubleSide })),
  'a custom depth material that moves a mesh far': movedFar,
  'a mesh that derives its own materials': () => {
    const { geometry, material } = canopy(cutOut({ map: netting(15) }));
    return { objects: [LIGHTS.sun(), placed(new DerivingMesh(geometry, material), at(0, 2, 0))] };
  },
  'a custom depth material on a cut-out': () => movedByShader(cutOut({ map: netting(15) })),
};
