/** Asks a context that is made for the purpose. Undefined where there is no WebGL2. */
export function askWebGl<Answer>(question: (gl: WebGL2RenderingContext) => Answer): Answer | undefined {
  const gl = new OffscreenCanvas(1, 1).getContext('webgl2');
  if (!gl) return undefined;
  const answer = question(gl);
  // Browsers allow a page only a few.
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return answer;
}
