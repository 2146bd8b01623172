import { button, element } from './dom.js';
import { openSheet } from './sheet.js';
import { say, state } from './state.js';

const isPicture = ({ contentType }) => contentType.startsWith('image/');

export function attachmentsOf({ attachments }) {
  const pictures = attachments.filter(isPicture).map(pictureOf);
  const downloads = attachments.filter((file) => !isPicture(file)).map(downloadOf);
  return [pictures.length > 1 ? element('div', { class: 'tiles' }, pictures) : pictures, downloads];
}

function pictureOf(file) {
  const attributes = { class: 'picture', title: say('sandbox-page-enlarge'), onclick: () => enlarge(file) };
  const { width, height } = file;
  const image = imageOf(file);
  const picture = button(attributes, image);
  // Its room is kept while it loads, so that the buttons near it do not move.
  if (width) {
    Object.assign(image, { width, height });
    picture.style.setProperty('--ratio', width / height);
  }
  return picture;
}

function imageOf({ url, description, filename }) {
  return element('img', { src: url, alt: description ?? filename });
}

function downloadOf({ url, filename, size }) {
  const kilobytes = Math.ceil(size / 1000).toLocaleString(state.language, {
    style: 'unit',
    unit: 'kilobyte',
  });
  const note = element('small', {}, `${say('sandbox-page-download')} · ${kilobytes}`);
  return element('a', { class: 'card', href: url, download: filename }, element('b', {}, filename), note);
}

/** On a phone the picture opens larger than the screen, and a tap fits it to the screen and back. */
function enlarge(file) {
  const frame = element(
    'div',
    { class: 'frame', onclick: () => frame.classList.toggle('fitted') },
    imageOf(file),
  );
  const caption = element('p', { class: 'note' }, file.description);
  openSheet(file.filename, [frame, caption, downloadOf(file)], 'viewer');
}
