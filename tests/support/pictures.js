// For `page.addInitScript`, in tests of whole pages.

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

/** `visibleShare()` gives the share of the first canvas that is plainly not black. Call it in the task that drew it. */
export function addVisibleShare() {
  window.visibleShare = () => {
    const canvas = document.querySelector('canvas');
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    pen.drawImage(canvas, 0, 0);
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    let visible = 0;
    for (let i = 0; i < data.length; i += 4) visible += Number(Math.max(data[i], data[i + 1], data[i + 2]) > 16);
    return visible / (canvas.width * canvas.height);
  };
}
