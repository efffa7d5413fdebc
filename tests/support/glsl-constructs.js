// Each construct that is translated, where GLSL and WGSL differ or might. Each defines `vec4 probe(vec4 a, vec4 b)`, which
// is given seeded numbers from -2 to 2.

export const CONSTRUCTS = {
  'values are copied': /* glsl */ `
    struct Inner { vec2 pair; bool flag; };
    struct Outer { Inner inner; mat2 turn; float list[2]; };
    float spoil(Outer outer, vec2 v) { outer.inner.pair.x = 9.0; v.y = 7.0; outer.list[1] += v.y; return outer.list[1] + v.x; }
    vec4 probe(vec4 a, vec4 b) {
      Outer first = Outer(Inner(a.xy, a.z > 0.0), mat2(b), float[2](b.x, b.y));
      Outer second = first;
      second.turn[1].x = a.w;
      vec2 v = b.zw;
      float spoiled = spoil(first, v);
      bool reaches = false;
      if (second.inner.flag) reaches = true;
      return vec4(first.inner.pair.x + v.y, first.turn[1][0] - second.turn[1][0], spoiled + first.list[1], reaches);
    }`,

  'out and inout are copied back, through swizzles, globals and aliases': /* glsl */ `
    vec2 total = vec2(1.0, 2.0);
    void swap(inout float x, inout float y) { float was = x; x = y; y = was; }
    void split(vec4 v, out vec2 low, out vec2 high) { low = v.xy; if (v.x > 0.0) { high = v.zw; return; } high = -v.zw; }
    void twice(inout vec2 x, vec2 y) { x *= 2.0; x += y; }
    void deeper(inout vec4 v) { swap(v.x, v.w); twice(v.zy, v.yz); }
    vec4 probe(vec4 a, vec4 b) {
      split(b, a.wx, b.yx);
      deeper(a);
      twice(total, b.xy);
      swap(a[int(b.z > 0.0)], total.y);
      return a + total.xyyx;
    }`,

  'early returns, break and continue': /* glsl */ `
    float search(vec4 a) {
      for (int i = 0; i < 4; i++) {
        for (int j = 3; j >= 0; j -= 1) {
          if (j == i) continue;
          if (a[j] > 1.5) break;
          if (a[i] + a[j] < -1.0) return float(10 * i + j) + a[j];
        }
      }
      if (a.x > 0.0) return 50.0; else if (a.y > 0.0) { return 60.0; } else return a.z;
    }
    bool next(inout int at, int end, out int found) { found = 0; while (at < end) { found = at++; if (found % 3 == 0) return true; } return false; }
    vec4 probe(vec4 a, vec4 b) {
      int at = int(a.x * 2.0) + 4;
      int found;
      float sum = 0.0;
      while (next(at, 12, found)) { if (found == 6) continue; sum += float(found); }
      int rounds = 0;
      for (;;) { float fresh = b.x; fresh += 1.0; sum += fresh; if (++rounds > int(b.y + 2.0)) break; }
      return vec4(search(a), search(b), sum, rounds);
    }`,

  'side effects in conditions, choices and arguments': /* glsl */ `
    float trail = 0.0;
    bool mark(float digit, bool answer) { trail = trail * 4.0 + digit; return answer; }
    float counted(float x) { mark(3.0, true); return x; }
    float bump(inout float x) { x += 1.0; return x; }
    vec4 probe(vec4 a, vec4 b) {
      bool both = mark(1.0, a.x > 0.0) && mark(2.0, a.y > 0.0) || mark(3.0, a.z > 0.0) ^^ a.w > 0.0;
      float chosen = both ? counted(b.x) : b.y > 0.0 ? b.z : counted(b.w) + bump(a.x);
      if (b.x > 1.0) mark(1.0, true); else if (mark(2.0, b.y > 0.0)) mark(0.0, true);
      int i = 0;
      int list[3] = int[3](5, 6, 7);
      list[i++] += 10;
      ivec2 pair = ivec2(i++, list[0]);
      bool skipped = b.z > 0.0 && i-- > 0;
      return vec4(trail, chosen + a.x, pair.x + 10 * pair.y + 1000 * i + 10000 * list[1], skipped);
    }`,

  'integers: division, remainders, shifts and wrapping': /* glsl */ `
    vec4 probe(vec4 a, vec4 b) {
      ivec4 n = ivec4(a * 1000.0);
      ivec4 p = abs(ivec4(b * 9.0)) + 1;
      uvec2 bits = uvec2(n.xy) * uvec2(0x9e3779b1u, 0x85ebca6bu) + 7u;
      bits ^= bits.yx >> 15;
      bits.x = -bits.x | 1u << 3u;
      int mixed = n.x + n.y >> 2 & 255 ^ ~p.x << 1 | 0x80000000;
      mixed >>= 8;
      ivec4 shifted = (n << 16 >> p & 1023) + (5 & p) + abs(n) % p + 100 % p + sign(n) * clamp(n, -50, 70);
      return vec4(n.z / p.z + n.w / 7, mixed, shifted.x + 3 * shifted.w - (n / p).y, (bits.x >> 9) % 9973u + min(bits.y, 5u));
    }`,

  'swizzles are assigned all at once': /* glsl */ `
    vec4 probe(vec4 a, vec4 b) {
      a.xy = a.yx;
      a.wzx *= a.xwy;
      b.bgr.gr -= a.st;
      b.zw++;
      a.xyz.z = b.wzyx[int(a.x > 0.0)];
      return a + 10.0 * b;
    }`,

  'matrices: columns, products and constructors': /* glsl */ `
    vec4 probe(vec4 a, vec4 b) {
      mat3 m = mat3(a.xyz, b.w, a.w, b.xy, 1, true);
      mat2x3 tall = mat2x3(a.xyz, b.xyz);
      mat3x2 wide = transpose(tall);
      mat4 big = mat4(m) * mat4(a.x) - mat4(a, b, b.wzyx, a.yxwz);
      mat2 small = a.x > 0.0 ? wide * m * tall : -mat2(m);
      small *= mat2(b.xy, -b.z, b.w);
      vec3 v = a.xyz * m + tall * b.zw;
      v *= matrixCompMult(m, transpose(m)) * 0.5;
      return big * b + vec4(v, 0.0) + vec4(small[0], b.yzw * tall) + 2.0 * (a * big);
    }`,

  'conversions and comparisons': /* glsl */ `
    const vec3 SCALES = 1.0 / vec3(1.0, 2.0, 4e0);
    vec4 probe(vec4 a, vec4 b) {
      ivec2 n = ivec2(a);
      bvec4 flags = bvec4(n, bool(int(b.x)), n == ivec2(b.yz));
      vec4 counts = vec4(not(flags)) + 2.0 * vec4(lessThan(a, b)) + 4.0 * vec4(greaterThanEqual(ivec4(a), ivec4(b)));
      counts += 8.0 * vec4(equal(flags, greaterThan(a, b))) + 16.0 * vec4(notEqual(n, ivec2(0)), lessThanEqual(uvec2(abs(b)), uvec2(0)));
      counts += 32.0 * vec4(any(flags), all(flags.xy), n != ivec2(0, 1), a.xy != a.xy * vec2(1.0, sign(b.x)));
      float back = intBitsToFloat(floatBitsToInt(a.x) + (1 << 23)) + uintBitsToFloat(floatBitsToUint(b.x) & 0x7fffffffu);
      return counts + vec4(vec3(b) * SCALES, float(a) + back + .5f);
    }`,

  'built-in functions': /* glsl */ `
    vec4 probe(vec4 a, vec4 b) {
      vec4 sum = mod(a, 0.7) + mod(a, b + 2.5) + mod(a.x, -0.6) + fract(a) + floor(b) + 2.0 * ceil(a) + 3.0 * trunc(b);
      sum += step(0.3, a) + step(a, b) + smoothstep(-1.0, 1.5, b) + clamp(a, -0.5, 0.8) + min(a, 0.2) + max(a, b);
      sum += mix(a, b, 0.3) + mix(a, b, abs(a)) + mix(a, b, lessThan(a, vec4(0.0))) + sign(a) * pow(abs(a) + 0.1, b);
      sum += atan(a, b) + atan(a) + sin(a) + 2.0 * cos(b) + tan(0.5 * a) + asin(0.4 * a) + 2.0 * acos(0.4 * b);
      sum += exp(a) + exp2(b) + log(a + 3.0) + log2(b + 3.0) + sqrt(a + 2.0) + inversesqrt(b + 3.0);
      sum.xyz += cross(a.xyz, b.xyz) + reflect(a.xyz, normalize(b.xyz)) + distance(a, b) + length(a.xy) + dot(a, b);
      return sum;
    }`,

  'names: scopes, macros, and words that WGSL reserves': /* glsl */ `
    #define PAIR 0.25, 2.0
    #define SUM a.x + PAIR_SUM
    #define PAIR_SUM 2.25
    float target = 3.0;
    struct Set { float from; float target; };
    float select(float self, float let) { return self - let; }
    vec4 probe(vec4 a, vec4 b) {
      float t0 = target;
      { float target = target + a.y; t0 += target; { vec4 a = b; t0 *= a.z; } }
      for (int loop = 0; loop < 2; loop++) { float b = a.w; t0 += b; }
      Set set = Set(SUM * 2.0, target);
      #if defined(PAIR) && !defined(SUM)
        t0 = 0.0;
      #elif defined(SUM)
        t0 += smoothstep(PAIR, b.x);
      #else
        t0 = 1.0;
      #endif
      return vec4(t0, set.from - -set.target, b.x > 0.0 ? select(a.x, b.y) : - - b.y, a.z);
    }`,

  'the pixel, its derivatives and discard': /* glsl */ `
    uniform bool isOn;
    float keep(float x) { if (x > 1.0) discard; return x; }
    vec4 probe(vec4 a, vec4 b) {
      vec2 slopes = vec2(0.0);
      float ramp = dot(gl_FragCoord.xy, vec2(3.0, -5.0));
      if (isOn) slopes = vec2(dFdx(ramp), dFdy(ramp) + 100.0 * fwidth(ramp));
      return vec4(gl_FragCoord.yx + keep(a.x), slopes);
    }`,

  'uniforms of each shape': /* glsl */ `
    uniform bool isOn;
    uniform ivec3 counts;
    uniform mat3 turns[2];
    uniform mat4 projection;
    vec4 probe(vec4 a, vec4 b) {
      return projection * a + vec4(turns[int(b.x > 0.0)] * b.yzw + vec3(counts / 2), isOn);
    }`,

  'textures, uploaded and drawn': /* glsl */ `
    uniform highp sampler2D uploaded;
    uniform highp sampler2D drawn;
    uniform highp sampler2D drawnNearest;
    uniform highp sampler2D drawnDepth;
    uniform highp sampler2D tiled;
    uniform highp isampler2D words;
    uniform highp sampler3D volume;
    uniform highp sampler2DArray layers;
    vec4 fetched(highp sampler2D map, vec2 place) { return texelFetch(map, ivec2(place * vec2(textureSize(map, 0))), 0); }
    vec4 both(sampler2D first, vec2 place, sampler2D second) { return fetched(first, place) + 2.0 * fetched(second, place); }
    vec4 probe(vec4 a, vec4 b) {
      // On the grid that filters round their weights to.
      vec3 place = (floor(fract(a.xyz) * 64.0) + 0.5) / 64.0;
      vec4 sum = both(uploaded, place.xy, drawn) + 3.0 * both(drawnDepth, place.yz, drawnNearest);
      sum += textureLod(uploaded, place.xy, 0.0) + 2.0 * textureLod(drawn, place.zx, 0.0) + 3.0 * texture(drawn, place.yx);
      sum += textureLod(drawnNearest, 2.0 * place.xz - 0.51, 0.0) + texture(tiled, place.xy + floor(b.xy)) + vec4(texelFetch(words, ivec2(place.xy * 4.0), 0) >> 28);
      sum += textureLod(volume, place + floor(b.xyz), 0.0) + texelFetch(volume, ivec3(place * 4.0), 0);
      return sum + texture(layers, vec3(place.xy, b.w + 1.5)) + texelFetch(layers, ivec3(place * 4.0), 0);
    }`,
};

/** A construct's whole text, with `vec4 run()`. */
export const programOf = (glsl) => /* glsl */ `${glsl}
  uniform highp sampler2D samples;
  vec4 run() {
    ivec2 at = ivec2(gl_FragCoord.xy) * ivec2(2, 1);
    return probe(texelFetch(samples, at, 0), texelFetch(samples, at + ivec2(1, 0), 0));
  }`;

/** For calls from TSL. `run` does in GLSL what `acrossTheBoundary` does there. */
export const BOUNDARY = /* glsl */ `
  struct Part { bvec2 flags; mat2x3 slopes; };
  struct Whole { int count; Part parts[2]; mat3 axes; };
  uniform highp sampler2D samples;
  uniform ivec3 counts;
  float calls = 0.0;
  vec4 sampled(int which) { return texelFetch(samples, ivec2(gl_FragCoord.xy) * ivec2(2, 1) + ivec2(which, 0), 0); }
  Whole wholeOf(vec4 a, vec4 b) {
    Part part = Part(lessThan(a.xy, b.xy), mat2x3(a.xyz, b.yzw));
    return Whole(counts.x, Part[2](part, Part(not(part.flags), part.slopes * 2.0)), mat3(a.xyz, b.xyz, a.wzy));
  }
  bool advance(inout Whole whole, inout float sum, out Part part) {
    calls++;
    if ((whole.count & 1) == 0) part = whole.parts[0]; else part = whole.parts[1];
    sum += part.slopes[1].z;
    whole.axes[0] *= 2.0;
    return --whole.count > int(part.flags.x);
  }
  vec4 run() {
    Whole whole = wholeOf(sampled(0), sampled(1));
    vec4 sum = vec4(0.0);
    Part part;
    while (advance(whole, sum.w, part)) sum.xyz += whole.axes * part.slopes[0];
    if (part.flags.y) advance(whole, sum.x, part);
    return sum + calls;
  }`;
