// Any CSS colour as plain numbers.

let probe: CanvasRenderingContext2D | undefined;

/** Red, green, blue and opacity, each from 0 to 255. */
export function channelsOf(colour: string): [number, number, number, number] {
  probe ??= document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  probe.clearRect(0, 0, 1, 1);
  probe.fillStyle = colour;
  probe.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, opacity = 0] = probe.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, opacity];
}

export function isLight(colour: string): boolean {
  const [red, green, blue] = channelsOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
}
