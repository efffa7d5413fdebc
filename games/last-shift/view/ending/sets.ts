import { type BufferGeometry, Group, Mesh, type Object3D, ShaderMaterial, Uniform, Vector3, Vector4 } from 'three';
import { Model } from '../../../shared/art/model.js';
import { chamfered, decal } from '../../../shared/art/shapes.js';
import { HATCH, skylarkGlass, skylarkHull } from '../../art/skylark-model.js';
import { LAND_FRAGMENT, LAND_VERTEX } from '../planet/land.glsl.js';
import { landmarks } from '../planet/landmarks.js';
import { type AirUniforms, asRock, asStructure, skyMesh } from '../planet/outdoors.js';
import { CAMP, terrainGeometry } from '../planet/terrain.js';
import { CREW, campModel, figureModel } from './camp-model.js';
import { cardModel, handModel, shiftSignModel, stampModel, timeClockModel } from './time-clock.js';
import { ROOF_METRES, roofLeafModel, worksModel } from './works-model.js';

/** One for each of the crew, and one for the ship. */
const SLOTS = CREW.length + 1;

/** All that the ending draws outside the launch hall, in the planet's own shading. */
export class Sets {
  readonly root = new Group();
  readonly indoors = new Group();
  readonly works = new Group();
  readonly ridge = new Group();
  /** As the land's shader has them. */
  readonly lamps = Array.from({ length: SLOTS }, () => new Vector4());
  readonly casters = Array.from({ length: SLOTS }, () => new Vector4());
  readonly clock: Record<'card' | 'stamp' | 'secondHand' | 'open' | 'closed', Mesh>;
  readonly ship: Mesh;
  readonly doorway: Mesh;
  readonly leaves: Mesh[];
  readonly arms: Mesh[];
  private readonly material: ShaderMaterial;

  constructor(air: AirUniforms) {
    const { root, indoors, works, ridge } = this;
    this.material = new ShaderMaterial({
      vertexShader: LAND_VERTEX,
      fragmentShader: LAND_FRAGMENT,
      defines: { LAMPS: SLOTS, CASTERS: SLOTS },
      uniforms: { ...air, lamps: new Uniform(this.lamps), casters: new Uniform(this.casters) },
      userData: { gloam: { fog: false } },
    });
    root.add(indoors, works, ridge, skyMesh(air));
    this.clock = this.buildClock();

    this.mesh(works, asRock(terrainGeometry({ centre: new Vector3(), firstRingMetres: 60, rings: 110, spokes: 260 })));
    this.prop(
      works,
      landmarks().include(worksModel(), (part) => part),
    );
    this.leaves = [0, Math.PI].map((turn) => this.prop(works, roofLeafModel()).translateY(ROOF_METRES).rotateY(turn));

    this.mesh(ridge, asRock(terrainGeometry({ centre: CAMP, firstRingMetres: 30, rings: 90, spokes: 300 })));
    const camp = this.prop(ridge, campModel());
    camp.position.copy(CAMP);
    this.arms = CREW.map(({ coat, scale: [width, height], place, turn }) => {
      const { body, arm, shoulder } = figureModel(coat);
      const figure = this.prop(camp, body).rotateY(turn);
      figure.position.copy(place);
      figure.scale.set(width, height, width);
      return this.prop(figure, arm).translateX(shoulder[0]).translateY(shoulder[1]);
    });

    this.ship = this.prop(root, skylarkHull().add({ color: 0xffa850, nits: 9 }, ...skylarkGlass()));
    this.doorway = this.prop(
      this.ship,
      new Model().add({ color: 0xffb868, nits: 16 }, decal(chamfered(0.98, 1.7, 0.2))),
    );
    this.doorway.position.set(...HATCH).z += 0.19;
  }

  private buildClock(): Sets['clock'] {
    const inShade = (model: Model, parent: Object3D = this.indoors): Mesh =>
      this.mesh(parent, asStructure(model.geometry(), 1));
    const onDial = (hand: Mesh, radians: number): Mesh => hand.translateY(0.165).translateZ(0.15).rotateZ(radians);
    inShade(timeClockModel());
    onDial(inShade(handModel(0.06, 0.006)), Math.PI + 0.02);
    onDial(inShade(handModel(0.09, 0.004)), 0.1);
    const card = inShade(cardModel('WREN'));
    return {
      card,
      stamp: inShade(stampModel(), card),
      secondHand: onDial(inShade(handModel(0.1, 0.0015)), 0),
      open: inShade(shiftSignModel(true)),
      closed: inShade(shiftSignModel(false)),
    };
  }

  private prop(parent: Object3D, model: Model): Mesh {
    return this.mesh(parent, asStructure(model.geometry()));
  }

  private mesh(parent: Object3D, geometry: BufferGeometry): Mesh {
    const mesh = new Mesh(geometry, this.material);
    parent.add(mesh);
    return mesh;
  }
}
