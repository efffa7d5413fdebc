// For tests of whole pages. All but the last are for `page.addInitScript`.

/** Lighting writes a NaN as black. This lets it through to be seen, and counts in `window.unguarded` the shaders so changed. */
export function letNaNThrough() {
  const { shaderSource } = WebGL2RenderingContext.prototype;
  window.unguarded = 0;
  WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
    const changed = source.replace(
      'vec3 gloamLimited(vec3 nits) {',
      '$& if (any(greaterThan(floatBitsToUint(nits) & 0x7fffffffu, uvec3(0x7f800000u)))) return nits;',
    );
    window.unguarded += Number(changed !== source);
    shaderSource.call(this, shader, changed);
  };
}

/**
 * `canvasBytes()` gives the first canvas's pixels, and `visibleShare()` the share of them that is plainly not black. Call them
 * in the task that drew it.
 */
export function addVisibleShare() {
  window.canvasBytes = () => {
    const canvas = document.querySelector('canvas');
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    pen.drawImage(canvas, 0, 0);
    return pen.getImageData(0, 0, canvas.width, canvas.height).data;
  };
  window.visibleShare = () => {
    const data = canvasBytes();
    let visible = 0;
    for (let i = 0; i < data.length; i += 4) visible += Number(Math.max(data[i], data[i + 1], data[i + 2]) > 16);
    return visible / (data.length / 4);
  };
}

/** Between two results of `canvasBytes`, in steps of 255 for each of red, green and blue. A change of alpha counts too. */
export const meanDifference = (a, b) => a.reduce((sum, byte, i) => sum + Math.abs(byte - b[i]), 0) / (0.75 * a.length);
