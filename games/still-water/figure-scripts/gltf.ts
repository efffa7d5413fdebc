import { type Accessor, Document, type GLTF, type Node, NodeIO, type TypedArray } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer';
import { Matrix4, Vector3 } from 'three';
import type { Triple } from '../../shared/art/kit.js';
import type { Action } from '../rules/fighter.js';
import type { Traits } from '../view/characters/figure.js';
import { bakeClips } from './bake.js';
import type { Design } from './design.js';
import { GRID_METRES, packMesh } from './mesh.js';

/** One skinned mesh, and one animation that holds every clip. It leaves the design's armature posed. */
export function figureToGlb(name: string, design: Design): Promise<Uint8Array> {
  const { sculpture, scale, gait, aura, clips } = design;
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type: GLTF.AccessorType, array: TypedArray): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const inMetres = (place: Triple): [number, number, number] =>
    place.map((value) => Math.round(1000 * scale * value) / 1000) as [number, number, number];

  const nodes = new Map<string, Node>();
  const skin = document.createSkin();
  const inverseBinds: number[] = [];
  for (const [boneName, { position, parent, userData }] of sculpture.armature.bones) {
    const node = document.createNode(boneName).setTranslation(inMetres(position.toArray()));
    if (userData.tail) node.setExtras({ ...userData, tail: inMetres(userData.tail) });
    nodes
      .set(boneName, node)
      .get(parent?.name ?? '')
      ?.addChild(node);
    skin.addJoint(node);
    const unbind = new Matrix4().makeScale(GRID_METRES, GRID_METRES, GRID_METRES);
    inverseBinds.push(...unbind.setPosition(new Vector3(...node.getWorldTranslation()).negate()).elements);
  }
  skin.setInverseBindMatrices(accessor('MAT4', Float32Array.from(inverseBinds)));

  const mesh = packMesh(design);
  const primitive = document
    .createPrimitive()
    .setMaterial(document.createMaterial().setDoubleSided(true).setMetallicFactor(0))
    .setIndices(accessor('SCALAR', mesh.indices))
    .setAttribute('POSITION', accessor('VEC3', mesh.positions))
    .setAttribute('NORMAL', accessor('VEC3', mesh.normals))
    .setAttribute('COLOR_0', accessor('VEC4', mesh.colors).setNormalized(true))
    .setAttribute('JOINTS_0', accessor('VEC4', mesh.joints))
    .setAttribute('WEIGHTS_0', accessor('VEC4', mesh.weights).setNormalized(true));

  const height = design.height ?? sculpture.vertices.reduce((top, { point }) => Math.max(top, point.y), 0);
  const { times, tracks } = bakeClips(design, height);
  const [animation, input] = [document.createAnimation('moves'), accessor('SCALAR', Float32Array.from(times))];
  for (const { bone, path, values } of tracks) {
    const output = accessor(path === 'rotation' ? 'VEC4' : 'VEC3', Float32Array.from(values));
    const sampler = document.createAnimationSampler().setInput(input).setOutput(output);
    const channel = document
      .createAnimationChannel()
      .setTargetNode(nodes.get(bone) as Node)
      .setTargetPath(path);
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler));
  }

  const traits: Traits = {
    clips: Object.keys(clips) as Action[],
    heightMetres: inMetres([0, height, 0])[1],
    gait,
    aura,
  };
  const body = document.createNode(name).setSkin(skin).setMesh(document.createMesh().addPrimitive(primitive));
  document.getRoot().setDefaultScene(
    document
      .createScene()
      .setExtras({ ...traits })
      .addChild(nodes.get('root') as Node)
      .addChild(body),
  );
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document
    .createExtension(EXTMeshoptCompression)
    .setRequired(true)
    .setEncoderOptions({ method: EXTMeshoptCompression.EncoderMethod.FILTER });
  return new NodeIO()
    .registerExtensions([KHRMeshQuantization, EXTMeshoptCompression])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
    .writeBinary(document);
}
