/**
 * For `page.addInitScript`. Software renderers have 32 texture units and most GPUs 16, so this reports 16, and logs an
 * error for a program that has more samplers. That fails the test.
 */
export function holdToSixteenUnits() {
  const UNITS = 16;
  const { prototype } = WebGL2RenderingContext;
  const { getParameter, useProgram } = prototype;
  const samplerTypes = Object.keys(WebGL2RenderingContext)
    .filter((name) => /SAMPLER_(?!BINDING)/.test(name))
    .map((name) => WebGL2RenderingContext[name]);
  const counted = new WeakSet();

  prototype.getParameter = function (name) {
    const isUnits = name === this.MAX_TEXTURE_IMAGE_UNITS || name === this.MAX_VERTEX_TEXTURE_IMAGE_UNITS;
    return isUnits ? (window.textureUnits ?? UNITS) : getParameter.call(this, name);
  };
  window.samplersOf = (gl, program) =>
    Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, i) =>
      gl.getActiveUniform(program, i),
    )
      .filter(({ type }) => samplerTypes.includes(type))
      .reduce((sum, { size }) => sum + size, 0);
  prototype.useProgram = function (program) {
    if (program && !counted.has(program)) {
      counted.add(program);
      const samplers = samplersOf(this, program);
      if (samplers > (window.textureUnits ?? UNITS)) console.error(`A program takes ${samplers} texture units.`);
    }
    useProgram.call(this, program);
  };
}
