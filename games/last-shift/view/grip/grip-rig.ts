import {
  Bone,
  type BufferGeometry,
  Float32BufferAttribute,
  Group,
  type Object3D,
  Skeleton,
  SkinnedMesh,
  Uint8BufferAttribute,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Triple } from '../../../shared/art/kit.js';
import type { Model } from '../../../shared/art/model.js';
import { Gauge } from '../gauge.js';
import { GripMaterial } from './grip-material.js';
import {
  bodyModel,
  DIAL_RADIUS_METRES,
  dialCaseModel,
  hubModel,
  JAW_HINGE,
  JAW_KNUCKLE,
  jawModel,
  jawTipModel,
  needleModel,
  THUMB_ROOT,
  thumbModel,
} from './grip-model.js';

const JAW_SCALE = 1.25;
const DIAL: Triple = [0.034, 0.106, 0.04];
/** The dial faces this point, nearly square to the screen, so that it is drawn round. */
const DIAL_TARGET: Triple = [-0.25, 0.17, 0.62];

/** The Grip's moving parts, as rigid bones of one mesh. With its dial it is two draw calls. */
export class GripRig {
  readonly root = new Group();
  readonly gauge = new Gauge(DIAL_RADIUS_METRES, false);
  readonly material: GripMaterial;
  readonly hub: Bone;
  readonly thumb: Bone;
  readonly needle: Bone;
  readonly jaws: { readonly arm: Bone; readonly tip: Bone }[];

  constructor() {
    const parts = new Map<Bone, Model>();
    const bone = (model: Model, parent: Object3D, place: Triple = [0, 0, 0]): Bone => {
      const made = new Bone();
      parent.add(made);
      made.position.set(...place);
      parts.set(made, model);
      return made;
    };
    const body = bone(bodyModel(), this.root);
    const dial = bone(dialCaseModel(), body, DIAL).add(this.gauge.mesh);
    dial.lookAt(...DIAL_TARGET);
    this.needle = bone(needleModel(), dial);
    this.thumb = bone(thumbModel(), body, THUMB_ROOT);
    this.hub = bone(hubModel(), body);
    this.jaws = [0, 1, 2].map((i) => {
      const mount = new Group().rotateZ((2 * Math.PI * i) / 3);
      this.hub.add(mount);
      const arm = bone(jawModel(), mount, JAW_HINGE);
      arm.scale.setScalar(JAW_SCALE);
      return { arm, tip: bone(jawTipModel(), arm, JAW_KNUCKLE) };
    });
    this.root.updateMatrixWorld();
    const geometry = mergeGeometries(
      [...parts].map(([{ matrixWorld }, model], i) => boundTo(i, model.geometry().applyMatrix4(matrixWorld))),
    );
    this.material = new GripMaterial(geometry);
    const mesh = Object.assign(new SkinnedMesh(geometry, this.material), { name: 'Grip', frustumCulled: false });
    mesh.bind(new Skeleton([...parts.keys()]));
    this.root.add(mesh);
  }

  /** From shut at 0 to wide at 1. The tips curl in as the arms part. */
  set spread(spread: number) {
    for (const { arm, tip } of this.jaws) {
      arm.rotation.x = -0.2 + 0.75 * spread;
      tip.rotation.x = -0.12 - 0.2 * spread;
    }
  }
}

function boundTo(bone: number, geometry: BufferGeometry): BufferGeometry {
  const length = 4 * geometry.attributes.position.count;
  return geometry
    .setAttribute('skinIndex', new Uint8BufferAttribute(new Uint8Array(length).fill(bone), 4))
    .setAttribute('skinWeight', new Float32BufferAttribute(new Float32Array(length).fill(0.25), 4));
}
