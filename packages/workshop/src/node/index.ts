export { loadFonts, loadSheet, picturesIn } from './files.js';
export { writeImages, type ImageOptions, type WrittenImage } from './images.js';
