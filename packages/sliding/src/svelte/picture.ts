const LONGEST_SIDE = 1000;
const MAX_FILE_SIZE = 40 * 2 ** 20;

/** The player's picture as a data URL, made small enough for the browser's storage. */
export async function readPicture(file: File): Promise<string> {
  if (file.size > MAX_FILE_SIZE) throw new Error(`${file.name} is over 40 MB`);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image
    .decode()
    .catch(() => Promise.reject(new Error(`${file.name} is not a picture that this browser can read`)))
    .finally(() => URL.revokeObjectURL(image.src));
  const scale = LONGEST_SIDE / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  ) as [number, number];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d')!;
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, width, height);
  pen.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL('image/jpeg', 0.85);
}
