// Two canvases under StrictMode: a yard among drei's components, and a level drawn by a composer.
import * as drei from '@react-three/drei';
import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { Bloom, EffectComposer, ToneMapping } from '@react-three/postprocessing';
import { Fog, GloamProvider, Haze, Level, Motes, Toxin, useLux } from 'gloam/react';
import { Lighting } from 'gloam/render';
import { BlendFunction, ToneMappingMode } from 'postprocessing';
import { StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { Vector3 } from 'three';
import font from 'three-177/examples/fonts/ttf/kenpixel.ttf?url';

const canvases = {};
const YARD = [
  [-8, 0, -8],
  [8, 3, 8],
];

function Expose({ name }) {
  canvases[name] = useThree((state) => state.get);
  return null;
}

function Label() {
  const { lux } = useLux([0, 0.25, 0], { renderOn: (lux) => lux.toFixed(1) });
  return (
    <drei.Html position={[-6, 3, -6]}>
      <output style={{ color: 'white' }}>{lux.toFixed(1)}</output>
    </drei.Html>
  );
}

function Crate() {
  const { scene } = drei.useGLTF('crate.glb', false, false);
  return <drei.Clone object={scene} position={[1.2, 0.5, 0]} castShadow />;
}

/** As a transmissive material does, it draws the scene small through the main camera, before Gloam's update. */
function Thumbnail() {
  const target = drei.useFBO(16, 16);
  useFrame(({ gl, scene, camera }) => {
    gl.setRenderTarget(target);
    gl.render(scene, camera);
    gl.setRenderTarget(null);
  });
  return null;
}

function Yard({ bounds = YARD, color, isLampOn = true, isFromAbove, hasBakedShadows }) {
  return (
    <Canvas
      frameloop="demand"
      shadows="percentage"
      dpr={1}
      camera={{ position: [0, 7, 7] }}
      gl={{ toneMappingExposure: 0.15 }}
    >
      <Expose name="yard" />
      <drei.OrbitControls enableDamping={false} />
      {isFromAbove && <drei.PerspectiveCamera makeDefault position={[0, 16, 0.01]} />}
      <GloamProvider lighting={Lighting} quality="low">
        <Toxin bounds={bounds} color={color} heightMetres={1}>
          <Fog opacity={2} />
          <Motes count={300} />
        </Toxin>
        <pointLight position={[0, 2.25, 0]} intensity={isLampOn ? 200 : 0} castShadow />
        <mesh rotation-x={-Math.PI / 2}>
          <planeGeometry args={[16, 16]} />
          <meshStandardMaterial />
        </mesh>
        <Suspense>
          <drei.Environment files="sky.hdr" />
          <drei.Text font={font} position={[0, 2.5, -5]} fontSize={1.5} material-toneMapped={false}>
            GLOAM
          </drei.Text>
          <Crate />
          {/* With or without Gloam, an Html in the canvas's very first render comes out empty. */}
          <Label />
        </Suspense>
        <drei.ContactShadows position-y={0.01} scale={6} resolution={64} opacity={0.5} />
        {hasBakedShadows && (
          <>
            <drei.SoftShadows samples={4} />
            <drei.BakeShadows />
            <Thumbnail />
            <drei.AccumulativeShadows frames={4} scale={6} resolution={64} position-y={0.02} opacity={0.3}>
              <drei.RandomizedLight amount={2} mapSize={64} position={[5, 5, 0]} />
            </drei.AccumulativeShadows>
          </>
        )}
      </GloamProvider>
    </Canvas>
  );
}

function Hall({ mount }) {
  return (
    <Canvas frameloop="demand" dpr={1} camera={{ position: [0, 7, 7] }}>
      <Expose name="hall" />
      <EffectComposer multisampling={0}>
        <Bloom blendFunction={BlendFunction.ADD} intensity={0.1} luminanceThreshold={13} luminanceSmoothing={13} />
        <ToneMapping mode={ToneMappingMode.ACES_FILMIC} />
      </EffectComposer>
      <GloamProvider key={mount} lighting={Lighting} quality="low">
        <Suspense>
          <Level src="hall.glb" name="Hall" />
        </Suspense>
        <Haze />
      </GloamProvider>
    </Canvas>
  );
}

const root = createRoot(document.getElementById('root'));
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Resolves when all has loaded, and neither canvas asks for another frame. */
export const show = async (props) => {
  root.render(
    <StrictMode>
      <Yard {...props} />
      <Hall {...props} />
    </StrictMode>,
  );
  const isAtRest = () =>
    canvases.hall?.().scene.getObjectByName('Hall') &&
    canvases.yard?.().scene.environment &&
    Object.values(canvases).every((get) => get().internal.frames === 0);
  for (let calm = 0; calm < 4; calm = isAtRest() ? calm + 1 : 0) await pause(50);
};

/** Where a spot of floor is in the page. */
export const pixelOf = (name, x, z) => {
  const { camera, gl } = canvases[name]();
  const [point, { left, width, height }] = [
    new Vector3(x, 0, z).project(camera),
    gl.domElement.getBoundingClientRect(),
  ];
  return [Math.round(left + ((1 + point.x) * width) / 2), Math.round(((1 - point.y) * height) / 2)];
};

export const memoryOf = (name) => canvases[name]().gl.info.memory;
