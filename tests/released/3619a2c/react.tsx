import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { LightMeter, Toxin } from 'gloam';
import { Lighting } from 'gloam/render';
import { StrictMode, useEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { Box3, Vector3 } from 'three';

function Gloam({ bounds }: { bounds: Box3 }) {
  const { gl, scene } = useThree();
  const parts = useRef<{ meter: LightMeter; toxin: Toxin; lighting: Lighting }>(null);
  useEffect(() => {
    const meter = new LightMeter(scene);
    const toxin = new Toxin(meter, { bounds });
    toxin.settle();
    const lighting = new Lighting(gl, scene);
    lighting.addFog(toxin);
    parts.current = { meter, toxin, lighting };
    return () => {
      parts.current = null;
      for (const part of [lighting, toxin, meter]) part.dispose();
    };
  }, [gl, scene, bounds]);
  useFrame(({ camera }, seconds) => {
    parts.current?.meter.update();
    parts.current?.toxin.update(seconds);
    parts.current?.lighting.update(camera);
  });
  return null;
}

const YARD = new Box3(new Vector3(-8, 0, -8), new Vector3(8, 3, 8));

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Canvas camera={{ position: [0, 8, 8] }} gl={{ toneMappingExposure: 0.15 }}>
      <pointLight position={[0, 2, 0]} intensity={150} distance={8} castShadow />
      <mesh rotation-x={-Math.PI / 2}>
        <planeGeometry args={[16, 16]} />
        <meshStandardMaterial />
      </mesh>
      <Gloam bounds={YARD} />
    </Canvas>
  </StrictMode>,
);
