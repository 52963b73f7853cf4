import type { Bitmap, Colour } from '../art/bitmap.ts';
import { hexOf } from './indexed.ts';

/** The pixels as shapes, with a path for each colour. It needs no font and no other file. */
export function makeSvg({ width, height, pixels }: Bitmap, scale: number): string {
  const [ground] = pixels;
  const paths = new Map<Colour, string>([[ground, `M0 0h${width}v${height}H0z`]]);
  const left = pixels.slice();
  for (let start = 0; start < left.length; start++) {
    const colour = left[start];
    if (colour === ground) continue;
    // Takes the run that begins here, and as many rows of it as there are.
    const [x, y] = [start % width, Math.floor(start / width)];
    let [across, down] = [1, 0];
    while (x + across < width && left[start + across] === colour) across++;
    for (; y + down < height; down++) {
      const run = left.subarray(start + down * width, start + down * width + across);
      if (run.some((pixel) => pixel !== colour)) break;
      run.fill(ground);
    }
    paths.set(colour, `${paths.get(colour) ?? ''}M${x} ${y}h${across}v${down}H${x}z`);
  }
  const size = `width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} shape-rendering="crispEdges">`,
    ...Array.from(
      paths,
      ([colour, path]) =>
        `<path fill="#${hexOf(colour).toString(16).padStart(6, '0')}" d="${path}"/>`,
    ),
    '</svg>\n',
  ].join('\n');
}
