// One large picture, shown in perspective: by the graphics card if there is one, and otherwise row by row.
import { must } from "#kernel/must.ts";
import { clamp, range } from "#kernel/numbers.ts";
import type { Pen } from "./pen.ts";

/** The picture's pixel at a point of the canvas is (x / w, y / w). */
export type Corner = readonly [x: number, y: number, w: number];

export interface Texture {
  readonly canvas: HTMLCanvasElement;
  readonly isOnCard: boolean;
  /** Copies a square into the picture. Its side and its place are multiples of 8. */
  put(square: Pen, left: number, top: number): void;
  /** Fills the canvas. Gives false if the card has been taken away, and the picture with it. */
  show(topLeft: Corner, topRight: Corner, bottomLeft: Corner, isSmooth: boolean): boolean;
  close(): void;
}

export interface Picture {
  width: number;
  height: number;
  /** Of six digits. It lies wherever nothing has been put, and beyond the edges. */
  colour: string;
}

const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

const VERTICES = `#version 300 es
uniform mat3 corners;
out vec3 spot;
void main() {
  vec2 at = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  spot = corners[0] + (corners[1] - corners[0]) * at.x + (corners[2] - corners[0]) * at.y;
  gl_Position = vec4(at.x * 2. - 1., 1. - at.y * 2., 0., 1.);
}`;

const PIXELS = `#version 300 es
precision highp float;
uniform sampler2D picture;
uniform vec3 colour;
in vec3 spot;
out vec4 pixel;
void main() {
  vec4 found = texture(picture, spot.xy / spot.z / vec2(textureSize(picture, 0)));
  pixel = vec4(found.rgb + colour * (1. - found.a), 1.);
}`;

/** WebGL on the processor is twenty times slower than `rowTexture`. */
const EMULATORS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

function openCard(canvas: HTMLCanvasElement): WebGL2RenderingContext | undefined {
  const options = { alpha: false, antialias: false, depth: false, failIfMajorPerformanceCaveat: true };
  const gl = canvas.getContext("webgl2", options);
  if (!gl || !("texStorage2D" in gl)) return undefined;
  const about = gl.getExtension("WEBGL_debug_renderer_info");
  if (!about || !EMULATORS.test(gl.getParameter(about.UNMASKED_RENDERER_WEBGL))) return gl;
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return undefined;
}

/** Gives nothing without a graphics card that can hold the picture. */
export function cardTexture({ width, height, colour }: Picture): Texture | undefined {
  const canvas = document.createElement("canvas");
  const gl = openCard(canvas);
  if (!gl) return undefined;
  const close = (): void => gl.getExtension("WEBGL_lose_context")?.loseContext();
  const program = gl.createProgram();
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTICES],
    [gl.FRAGMENT_SHADER, PIXELS],
  ] as const) {
    const shader = gl.createShader(kind);
    if (!shader) return void close();
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texStorage2D(gl.TEXTURE_2D, LEVELS, gl.RGBA8, width, height);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  const sharper = gl.getExtension("EXT_texture_filter_anisotropic");
  if (sharper) gl.texParameterf(gl.TEXTURE_2D, sharper.TEXTURE_MAX_ANISOTROPY_EXT, 4);
  if (gl.getError() !== gl.NO_ERROR) return void close();
  const shares = channelsOf(colour).map((channel) => channel / 255);
  gl.uniform3fv(gl.getUniformLocation(program, "colour"), shares);
  const corners = gl.getUniformLocation(program, "corners");
  let hasChanged = false;

  return {
    canvas,
    isOnCard: true,
    put(square, left, top) {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, gl.RGBA, gl.UNSIGNED_BYTE, square.canvas);
      hasChanged = true;
    },
    show(topLeft, topRight, bottomLeft) {
      if (hasChanged) gl.generateMipmap(gl.TEXTURE_2D);
      hasChanged = false;
      gl.viewport(0, 0, canvas.width, canvas.height);
      gl.uniformMatrix3fv(corners, false, [...topLeft, ...topRight, ...bottomLeft]);
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
      return !gl.isContextLost();
    },
    close,
  };
}

/** The picture is also kept at a half, a quarter and an eighth of its size, for what is far away. */
const LEVELS = 4;
/** Places in a picture are whole numbers, with this many bits for the fraction. */
const FRACTION = 16;
const EVEN = 0x00ff00ff;
const OPAQUE = 0xff000000;

interface Level {
  pixels: Int32Array;
  width: number;
  height: number;
}

/** `share` is of 256. Red and blue are mixed in one multiplication, and green in another. */
function mix(from: number, to: number, share: number): number {
  const rest = 256 - share;
  const even = (Math.imul(from & EVEN, rest) + Math.imul(to & EVEN, share)) >>> 8;
  const green = (Math.imul(from & 0xff00, rest) + Math.imul(to & 0xff00, share)) >>> 8;
  return (even & EVEN) | (green & 0xff00) | OPAQUE;
}

/** Fills a square of `to` from the one twice its size in `from`. */
function shrink({ pixels, width }: Level, to: Level, left: number, top: number, side: number): void {
  for (let y = top; y < top + side; y++)
    for (let x = left, at = 2 * (y * width + left); x < left + side; x++, at += 2) {
      const upper = mix(pixels[at] ?? 0, pixels[at + 1] ?? 0, 128);
      to.pixels[y * to.width + x] = mix(
        upper,
        mix(pixels[at + width] ?? 0, pixels[at + width + 1] ?? 0, 128),
        128,
      );
    }
}

/** The step at which a walk enters a picture of this size, less a border, or with `Math.max`, leaves it. */
function edgeOf(choose: typeof Math.min, from: number, step: number, size: number): number {
  return choose((1 - from) / (step || 1e-9), (size - 2 - from) / (step || 1e-9));
}

/** These two loops are most of a frame, so they take numbers and keep them whole. */
function copyNearest(
  row: Int32Array,
  { pixels, width }: Level,
  x: number,
  y: number,
  dx: number,
  dy: number,
): void {
  for (let at = 0, atX = x | 0, atY = y | 0, end = row.length; at < end; at++) {
    row[at] = pixels[(Math.imul(atY >> FRACTION, width) + (atX >> FRACTION)) | 0] ?? 0;
    atX = (atX + dx) | 0;
    atY = (atY + dy) | 0;
  }
}

function copySmooth(
  row: Int32Array,
  { pixels, width }: Level,
  x: number,
  y: number,
  dx: number,
  dy: number,
): void {
  const half = 1 << (FRACTION - 1);
  for (let at = 0, atX = (x - half) | 0, atY = (y - half) | 0, end = row.length; at < end; at++) {
    const from = (Math.imul(atY >> FRACTION, width) + (atX >> FRACTION)) | 0;
    const [one, two] = [pixels[from] ?? 0, pixels[from + 1] ?? 0];
    const [three, four] = [pixels[from + width] ?? 0, pixels[from + width + 1] ?? 0];
    const share = (atX >> (FRACTION - 8)) & 255;
    const isPlain = one === two && one === three && one === four;
    row[at] = isPlain
      ? one
      : mix(mix(one, two, share), mix(three, four, share), (atY >> (FRACTION - 8)) & 255);
    atX = (atX + dx) | 0;
    atY = (atY + dy) | 0;
  }
}

/** The view never rolls, so each row of the canvas is a straight, even walk through the picture. */
export function rowTexture({ width, height, colour }: Picture): Texture {
  const canvas = document.createElement("canvas");
  const pen = must(canvas.getContext("2d", { alpha: false }));
  const plain = channelsOf(colour).reduce((pixel, channel, at) => pixel | (channel << (8 * at)), OPAQUE);
  const levels = range(LEVELS).map(
    (level): Level => ({
      pixels: new Int32Array((width * height) / 4 ** level).fill(plain),
      width: width >> level,
      height: height >> level,
    }),
  );
  let image: ImageData | undefined;

  function put(square: Pen, left: number, top: number): void {
    const side = square.canvas.width;
    const pixels = new Int32Array(square.getImageData(0, 0, side, side).data.buffer);
    for (let y = 0; y < side; y++)
      must(levels[0]).pixels.set(pixels.subarray(y * side, (y + 1) * side), (top + y) * width + left);
    for (let level = 1; level < LEVELS; level++)
      shrink(must(levels[level - 1]), must(levels[level]), left >> level, top >> level, side >> level);
  }

  function show([x, y, w]: Corner, right: Corner, below: Corner, isSmooth: boolean): boolean {
    if (image?.width !== canvas.width || image.height !== canvas.height)
      image = pen.createImageData(canvas.width, canvas.height);
    const [pixels, across, down] = [new Int32Array(image.data.buffer), image.width, image.height];
    const [alongX, alongY] = [(right[0] - x) / across, (right[1] - y) / across];
    const [stride, one] = [Math.hypot(alongX, alongY), 1 << FRACTION];
    // The time goes in waiting for memory, so a slow device reads the smaller copies sooner.
    const [copy, bias] = isSmooth ? [copySmooth, 0.6] : [copyNearest, 1.1];
    for (let row = 0, start = 0; row < down; row++, start += across) {
      const share = (row + 0.5) / down;
      const weight = w + (below[2] - w) * share;
      const level = must(levels[clamp(Math.floor(Math.log2(stride / weight) + bias), 0, LEVELS - 1)]);
      const scale = level.width / width / weight;
      const [dx, dy] = [alongX * scale, alongY * scale];
      const fromX = (x + (below[0] - x) * share) * scale + dx / 2;
      const fromY = (y + (below[1] - y) * share) * scale + dy / 2;
      const enters = Math.max(
        edgeOf(Math.min, fromX, dx, level.width),
        edgeOf(Math.min, fromY, dy, level.height),
      );
      const leaves = Math.min(
        edgeOf(Math.max, fromX, dx, level.width),
        edgeOf(Math.max, fromY, dy, level.height),
      );
      const first = clamp(Math.ceil(enters), 0, across);
      const end = clamp(Math.floor(leaves) + 1, first, across);
      if (end - first < across) pixels.fill(plain, start, start + across);
      const [atX, atY] = [(fromX + dx * first) * one, (fromY + dy * first) * one];
      copy(
        pixels.subarray(start + first, start + end),
        level,
        atX | 0,
        atY | 0,
        (dx * one) | 0,
        (dy * one) | 0,
      );
    }
    pen.putImageData(image, 0, 0);
    return true;
  }

  return { canvas, isOnCard: false, put, show, close() {} };
}
