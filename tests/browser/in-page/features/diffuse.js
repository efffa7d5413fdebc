import { AmbientLight } from 'three';

export const DIFFUSE = {
  'ambient light': () => ({ objects: [new AmbientLight(0xffc080, 12)] }),
};
