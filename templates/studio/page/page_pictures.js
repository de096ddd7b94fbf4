// The pictures of the Print tab's pages. They are fetched even during a long drawing, and each stays until its next has come.

import { shown } from "./requests.js";
import { send } from "./transport.js";

const MOST_AT_ONCE = 2;
let isLoading = false;

/** Shows a picture. What the page holds follows its address, after a #. */
export function setPicture(image, picture, stamp) {
  const end = picture.indexOf("#");
  Object.assign(image, { src: picture.slice(0, end), alt: `${image.words}. ${picture.slice(end + 1)}`, stamp });
}

/** Fetches pictures until none of the images that `inView()` gives lacks the one that its `wanted` names. */
export async function loadPictures(inView) {
  if (isLoading) return;
  isLoading = true;
  const lacking = () => inView().filter((image) => ![image.stamp, image.failed].includes(image.wanted.stamp));
  for (let images = lacking(); images.length; images = lacking()) {
    const asked = images.slice(0, MOST_AT_ONCE).map((image) => [image, image.wanted]);
    const pictures = asked.map(([, args]) => ({ name: "printing.page.page", args }));
    const answer = await send({ view: shown.view, pictures }).catch(() => null);
    asked.forEach(([image, { stamp }], index) => {
      if (!answer?.pictures[index]) image.failed = stamp;
      else if (image.stamp !== image.wanted.stamp) setPicture(image, answer.pictures[index], stamp);
    });
  }
  isLoading = false;
}
