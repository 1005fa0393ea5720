// Finds the grid that is drawn on a picture: evenly spaced lines along which the brightness changes.

const LONGEST = 1400;
const [FEWEST_CELLS, MOST_CELLS, SMALLEST_CELL] = [4, 99, 8];
// In standard deviations. Noise alone stays under it.
const CONVINCING = 11;

/** For each column and each row: how sharply the brightness changes there, in standard deviations. */
function profiles({ data, width, height }) {
  const sums = [new Float64Array(width), new Float64Array(height)];
  const change = (at, step) => Math.abs(data[at] - data[at - step]) + Math.abs(data[at + step] - data[at]);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      // Green is most of the brightness. The cap keeps a few bold walls from outweighing a faint grid.
      const green = 4 * (y * width + x) + 1;
      sums[0][x] += Math.min(40, change(green, 4));
      sums[1][y] += Math.min(40, change(green, 4 * width));
    }
  }
  return sums.map((sum) => {
    const peaks = sum.map((value, at) =>
      at > 3 && at < sum.length - 4 ? value - (sum[at - 3] + sum[at + 3]) / 2 : 0,
    );
    const deviation = Math.sqrt(peaks.reduce((total, value) => total + value ** 2, 0) / peaks.length) || 1;
    return peaks.map((value) => value / deviation);
  });
}

/** The best place for the first of lines that are `period` apart. */
function comb(profile, period) {
  let best = { score: 0, first: 0 };
  for (let first = 0; first < period; first += 0.5) {
    let [sum, count] = [0, 0];
    for (let at = first; at < profile.length; at += period, count++) sum += profile[Math.floor(at)];
    // By the root, every line scores more than every second line, or than twice as many lines.
    const score = sum / Math.sqrt(count);
    if (score > best.score) best = { score, first };
  }
  return best;
}

/** How many cells go across the picture, and how far into it the first lines fall, in cells. Null if it has no grid. */
export async function findGrid(address) {
  const picture = Object.assign(new Image(), { src: address });
  await picture.decode();
  const scale = Math.min(1, LONGEST / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.round(side * scale));
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, width, height);
  const found = profiles(pen.getImageData(0, 0, width, height));
  const longest = Math.max(width, height);
  let best = { score: CONVINCING };
  // Each try moves the farthest line by half a pixel.
  for (
    let period = Math.max(SMALLEST_CELL, longest / MOST_CELLS);
    period <= Math.min(width, height) / FEWEST_CELLS;
    period *= 1 + 0.5 / longest
  ) {
    const [across, down] = found.map((profile) => comb(profile, period));
    const score = across.score + down.score;
    if (score > best.score)
      best = {
        score,
        fit: { columns: width / period, left: across.first / period, top: down.first / period },
      };
  }
  return best.fit ?? null;
}
