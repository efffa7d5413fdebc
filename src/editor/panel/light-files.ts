// Files that an artist gives to a light: an IES profile, or an image for a cookie.
import { type Light, type Object3D, type PointLight, Quaternion, type SpotLight, Vector3 } from 'three';
import { imageOfTexels, setCookie } from '../../level/cookies.js';
import { aimLight } from '../../light/aim.js';
import { kindOf } from '../../light/describe.js';
import { hasProfile } from '../../light/light-profile.js';
import { setIesProfile } from '../../light/set-ies-profile.js';
import { requireFetched } from '../../options/git-lfs.js';

/** The picture draws a cookie no finer. */
const MAX_COOKIE_TEXELS = 512;
const DOWN = new Vector3(0, -1, 0);

const isProfile = ({ name }: File): boolean => /\.ies$/i.test(name);

export function isLightFile(file: File): boolean {
  return isProfile(file) || file.type.startsWith('image/');
}

/** Returns what it is: "profile" or "cookie". Throws what is wrong, and then changes nothing. */
export async function loadLightFile(light: Object3D | undefined, file: File): Promise<string> {
  if (isProfile(file)) {
    if (!light || kindOf(light)?.source !== 'punctual')
      throw new Error('Select a point or spot light, and then drop the profile.');
    loadProfile(light as PointLight, await file.arrayBuffer());
    return 'profile';
  }
  if (!(light as SpotLight | undefined)?.isSpotLight)
    throw new Error('For a cookie, select a spot light first. For ground, drop images on a layer, under Paint.');
  const image = await cookieImageOf(file);
  setCookie(light as SpotLight, { image });
  return 'cookie';
}

function loadProfile(light: PointLight, bytes: ArrayBuffer): void {
  const isBareBulb = !hasProfile(light) && kindOf(light)?.name === 'point';
  setIesProfile(light, bytes);
  // Nobody has aimed it, and most fittings hang. One that has children would swing them round.
  const isUnturned = light.getWorldQuaternion(new Quaternion()).angleTo(new Quaternion()) < 1e-6;
  if (isBareBulb && isUnturned && light.children.length === 0) aimLight(light as Light, DOWN);
}

/** What is transparent in the image lets no light through. */
async function cookieImageOf(file: File): Promise<string> {
  await requireFetched(file);
  const bitmap = await createImageBitmap(file).catch((cause) => {
    throw new Error('It is damaged, or is no image. Use a PNG, a JPEG or a WebP.', { cause });
  });
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.min(side, MAX_COOKIE_TEXELS));
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return imageOfTexels(context.getImageData(0, 0, width, height), true);
}
