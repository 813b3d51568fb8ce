// Reading the screen: which cards lie there, and how much of it has some colour.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { eventually, inFirefox, root } from "./support.js";

const cell = { width: 384, height: 544 };

function colourAt(picture, x, y) {
  const at = 4 * (Math.floor(y) * picture.width + Math.floor(x));
  return [picture.data[at], picture.data[at + 1], picture.data[at + 2]];
}

/** The mean colours of a grid over the box, less its rim, with the brightest as white: a beaten card is dimmer. */
function thumbnail(picture, { x, y, width, height }) {
  const means = new Array(16 * 22 * 3).fill(0);
  for (let row = 0; row < 88; ++row) {
    for (let column = 0; column < 64; ++column) {
      const colour = colourAt(picture, x + width * (0.04 + (0.92 * (column + 0.5)) / 64), y + height * (0.04 + (0.92 * (row + 0.5)) / 88));
      colour.forEach((part, index) => (means[3 * (16 * (row >> 2) + (column >> 2)) + index] += part));
    }
  }
  const brightest = Math.max(...means);
  return means.map((part) => part / brightest);
}

function knownCards() {
  const page = (name) => PNG.sync.read(readFileSync(join(root, "assets/cards/atlas", `${name}.png`)));
  const cards = new Map([["XX", thumbnail(page("backs"), { x: 0, y: 0, ...cell })]]);
  for (const suit of ["clubs", "diamonds", "hearts", "spades"]) {
    const picture = page(suit);
    "2 3 4 5 6 7 8 9 10 J Q K A".split(" ").forEach((rank, place) => {
      cards.set(rank + suit[0].toUpperCase(), thumbnail(picture, { x: (place % 7) * cell.width, y: Math.floor(place / 7) * cell.height, ...cell }));
    });
  }
  return cards;
}

const cards = knownCards();

/** The boxes around each joined patch of white or pale grey. */
function palePatches(picture) {
  const { width, data } = picture;
  const pale = new Uint8Array(width * picture.height).map((_, at) => Number(data[4 * at] > 200 && data[4 * at + 1] > 200 && data[4 * at + 2] > 200));
  const boxes = [];
  for (let start = pale.indexOf(1); start >= 0; start = pale.indexOf(1, start)) {
    let [left, right, bottom] = [width, 0, 0];
    pale[start] = 0;
    for (const open = [start]; open.length > 0; ) {
      const at = open.pop();
      [left, right, bottom] = [Math.min(left, at % width), Math.max(right, at % width), Math.max(bottom, Math.floor(at / width))];
      for (const next of [at - 1, at + 1, at - width, at + width].filter((place) => pale[place])) {
        pale[next] = 0;
        open.push(next);
      }
    }
    const top = Math.floor(start / width);
    boxes.push({ x: left, y: top, width: right - left + 1, height: bottom - top + 1 });
  }
  return boxes;
}

export async function look(tab) {
  return PNG.sync.read(Buffer.from(await tab.page.screenshot(inFirefox ? {} : { optimizeForSpeed: true })));
}

/** Each whole card in sight, with its box in the screen's own pixels. A back is "XX". */
export function cardsIn(picture) {
  // A player's picture can be pale too, but it is smaller.
  const cardShaped = (box) => box.width > 0.08 * Math.min(picture.width, picture.height) + 10 && Math.abs(box.width / box.height - cell.width / cell.height) < 0.04;
  const boxes = palePatches(picture).filter(cardShaped);
  // A court card's frame is card-shaped too.
  const isInside = (inner, outer) => inner.x > outer.x && inner.y > outer.y && inner.x < outer.x + outer.width && inner.y < outer.y + outer.height;
  return boxes.filter((box) => !boxes.some((outer) => isInside(box, outer))).map((box) => {
    const seen = thumbnail(picture, box);
    const distance = ([, known]) => known.reduce((sum, part, at) => sum + (part - seen[at]) ** 2, 0);
    return { name: [...cards].reduce((best, card) => (distance(card) < distance(best) ? card : best))[0], ...box };
  });
}

/** Waits until just these faces are in sight, and returns all the cards that then are. */
export function comesToShow(tab, faces) {
  return eventually(async () => {
    const seen = cardsIn(await look(tab));
    const names = seen.map((card) => card.name).filter((name) => name !== "XX").sort().join(" ");
    if (names !== faces.split(" ").sort().join(" ")) throw new Error(`the cards in sight are "${names}", not "${faces}"`);
    return seen;
  });
}

export function countOf(picture, test) {
  let count = 0;
  for (let at = 0; at < picture.data.length; at += 4) count += Number(test(picture.data[at], picture.data[at + 1], picture.data[at + 2]));
  return count;
}
