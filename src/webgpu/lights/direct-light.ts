// The loops over the lights that reach a point. render/takeover/surface.glsl.ts does the same for three's GLSL.
import { Break, If, Loop, positionView, positionViewDirection, vec3 } from 'three/tsl';
import type { Node, NodeBuilder } from 'three/webgpu';
import type { ShaderFunctions } from '../glsl/shader-functions.js';
import type { Shading } from '../shading.js';
import type { Vec3 } from './lighting-context.js';
import { type Lamp, type Panel, reflectionOf, shine } from './reflection.js';
import type { Surface } from './surface.js';

interface Visitor {
  punctual(light: Lamp): void;
  rect(light: Lamp, panel: Panel): void;
}

function forEachLight(functions: ShaderFunctions, point: Vec3, visitor: Visitor): void {
  const list = functions.call<Node<'ivec3'>>('gloamListAt', point);
  const at = list.x.toVar();
  Loop(at.lessThan(list.y) as never, () => {
    const punctual = functions.variable('GloamPunctual');
    If(functions.call<Node<'bool'>>('gloamNextPunctual', at, list.y, point, punctual).not(), () => void Break());
    visitor.punctual(functions.call<Lamp>('gloamPunctualLight', punctual, point));
    // A software renderer would go round once more.
    If(at.equal(list.y), () => void Break());
  });
  Loop({ start: list.y, end: list.z, type: 'int' }, ({ i }) => {
    const [light, panel] = [functions.variable<Lamp>('GloamLight'), functions.variable<Panel>('GloamPanel')];
    const reaches = functions.call<Node<'bool'>>(
      'gloamRectLight',
      functions.call('gloamListed', i),
      point,
      light,
      panel,
    );
    If(reaches, () => visitor.rect(light, panel));
  });
}

export function addSurfaceLights(surface: Surface): void {
  const { builder, functions, material, point, side } = surface;
  if ('isShadowMaterial' in material) {
    shine(builder, vec3(0), positionView, functions.call('gloamShadowMaskAt', { point, ...side }));
    return;
  }
  point.addAssign(surface.inFrame(functions.call('gloamToNearSample', positionViewDirection, ...surface.viewSlopes)));
  const reflection = reflectionOf(surface);
  const received = (passed: Vec3): Vec3 =>
    material.receivedShadowNode
      ? vec3((material.receivedShadowNode as unknown as (shadow: Node) => Vec3)(passed))
      : passed;
  forEachLight(functions, point, {
    punctual: (light) =>
      reflection.punctual(light, received(functions.call('gloamPunctualShadow', light, side.facet, side.lift))),
    rect: (light, panel) =>
      reflection.rect(light, panel, () =>
        received(functions.call('gloamRectShadow', light, panel, side.facet, side.lift)),
      ),
  });
}

/** For a point in a volume, given in view space. */
export function addAirLights(builder: NodeBuilder, shading: Shading, functions: ShaderFunctions, inView: Vec3): void {
  const toView = shading.node('gloamToView', 'mat3');
  const point = toView.transpose().mul(inView).add(shading.node('gloamEye', 'vec3')).toVar();
  const none = vec3(0);
  forEachLight(functions, point, {
    punctual(light) {
      const passed = functions.call<Vec3>('gloamPunctualPassed', light, none, none);
      shine(builder, light.color.mul(passed), toView.mul(light.toLight));
    },
    rect(light, panel) {
      const toPanel = functions.call<Vec3>('gloamToPanel', light, panel);
      const passed = functions.call<Vec3>('gloamRectPassed', light, panel, none, none);
      shine(builder, functions.call<Vec3>('gloamRectLux', light, panel, toPanel).mul(passed), toView.mul(toPanel));
    },
  });
}
