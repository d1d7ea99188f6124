// Shows what belongs to a step. Every sentence and drawing comes ready-made; see decant-page-data.c.
'use strict';

const FRAME_MS = 55;
const PLAY_MS = 1400;
const SWIPE_PIXELS = 40;

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId('data').textContent);
const pours = [...document.querySelectorAll('.pours li button')];
const [search, solution] = ['search', 'solution'].map((id) => (
  { id, ...data[id], at: 0, last: data[id].steps.length - 1, canvases: [...byId(id).querySelectorAll('svg')] }));

let part = search;
let player = null;
let flow = null;

// A piece that stays keeps its element, so that it glides to its new place.
function draw(canvas, picture) {
  const before = canvas.pieces || new Map();
  const after = new Map();

  for (const number of picture) {
    const [sprite, x, y, key] = data.placements[number];
    const name = key === undefined || after.has(key) ? `placement ${number}` : key;
    const piece = before.get(name) || document.createElementNS(canvas.namespaceURI, 'g');

    if (piece.sprite !== sprite) piece.innerHTML = data.sprites[sprite].map((line) => data.lines[line]).join('');
    piece.sprite = sprite;
    piece.classList.toggle('glides', key !== undefined);
    piece.style.transform = `translate(${x}px, ${y}px)`;
    after.set(name, piece);
  }
  for (const [name, piece] of before) if (!after.has(name)) piece.remove();

  let next = canvas.firstChild;
  for (const piece of after.values()) {
    if (piece === next) next = next.nextSibling;
    else canvas.insertBefore(piece, next);
  }
  canvas.pieces = after;
}

function showSearch(step) {
  search.canvases.forEach((canvas, i) => draw(canvas, step.pictures[i]));
  for (const queue of document.querySelectorAll('.queue')) queue.setAttribute('aria-label', step.waiting);
}

function showFrames([frame, ...rest]) {
  draw(solution.canvases[0], frame);
  if (rest.length > 0) flow = setTimeout(showFrames, FRAME_MS, rest);
}

function showPour(step, flows) {
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;

  showFrames(flows && !isCalm ? step.frames : step.frames.slice(-1));
  pours.forEach((pour, i) => pour.setAttribute('aria-current', i === solution.at ? 'step' : 'false'));
  if (pours.length === 0) return;

  const list = pours[0].closest('ol');
  list.scrollTop = pours[solution.at].offsetTop - (list.clientHeight - pours[solution.at].offsetHeight) / 2;
}

// Not "disabled", which would take the keyboard's focus away.
function offer(ids, applies) {
  for (const id of ids) byId(id).setAttribute('aria-disabled', !applies);
}

function show(wanted) {
  const at = Math.max(0, Math.min(wanted, part.last));
  const isNext = at === part.at + 1;
  const step = part.steps[at];

  part.at = at;
  clearTimeout(flow);
  if (part === search) showSearch(step);
  else showPour(step, isNext);
  byId('sentence').textContent = step.says;
  byId('verdict').hidden = at < part.last;
  byId('conclude').hidden = at < part.last || part !== search;
  byId('count').textContent = `${at} / ${part.last}`;
  Object.assign(byId('slider'), { max: part.last, value: at });
  offer(['first', 'previous-node', 'previous'], at > 0);
  offer(['next', 'next-node', 'last'], at < part.last);
  offer(['play'], part.last > 0);
}

function setPlaying(plays) {
  clearInterval(player);
  player = plays ? setInterval(advance, PLAY_MS) : null;
  byId('play').setAttribute('aria-pressed', plays);
}

function advance() {
  show(part.at + 1);
  if (part.at === part.last) setPlaying(false);
}

function play() {
  setPlaying(player === null && part.last > 0);
  if (player === null) return;
  if (part.at === part.last) show(0);
  else advance();
}

function go(at) {
  setPlaying(false);
  show(at);
}

function goToNode(direction) {
  let at = part.at + direction;

  while (part === search && part.steps[at] && !part.steps[at].isNode) at += direction;
  go(at);
}

function openPart(chosen) {
  part = chosen;
  document.body.dataset.part = part.id;
  for (const each of [search, solution]) {
    byId(each.id).hidden = each !== part;
    byId(`show-${each.id}`).setAttribute('aria-pressed', each === part);
  }
  go(part.at);
}

const actions = {
  'first': () => go(0),
  'previous-node': () => goToNode(-1),
  'previous': () => go(part.at - 1),
  'play': play,
  'next': () => go(part.at + 1),
  'next-node': () => goToNode(1),
  'last': () => go(part.last),
  'show-search': () => openPart(search),
  'show-solution': () => openPart(solution),
  'conclude': () => {
    solution.at = 0;
    openPart(solution);
    setPlaying(solution.last > 0);
    byId('play').focus();
  },
};

const keys = {
  'Home': 'first', 'End': 'last', 'p': 'play', 'P': 'play', 'Shift+P': 'play',
  'ArrowLeft': 'previous', 'PageUp': 'previous', 'Shift+ ': 'previous', 'Shift+ArrowLeft': 'previous-node',
  'ArrowRight': 'next', 'PageDown': 'next', ' ': 'next', 'Shift+ArrowRight': 'next-node',
};

function onKey(event) {
  const action = keys[(event.shiftKey ? 'Shift+' : '') + event.key];
  const pressesButton = event.key === ' ' && event.target.closest('button');

  if (!action || pressesButton || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  actions[action]();
}

function followSwipes(area) {
  let start = null;

  const sideways = ({ changedTouches: [touch] }) => {
    const [across, down] = start ? [touch.clientX - start[0], touch.clientY - start[1]] : [0, 0];

    return Math.abs(across) > Math.abs(down) ? across : 0;
  };

  // Two fingers zoom, and one moves a zoomed page about.
  area.addEventListener('touchstart', ({ touches }) => {
    start = touches.length === 1 && visualViewport.scale < 1.05 ? [touches[0].clientX, touches[0].clientY] : null;
  }, { passive: true });

  // Left to the browser, a swipe can mean "Back", or be a fling that swallows the next tap.
  area.addEventListener('touchmove', (event) => {
    if (event.cancelable && sideways(event) !== 0) event.preventDefault();
  }, { passive: false });

  area.addEventListener('touchend', (event) => {
    if (Math.abs(sideways(event)) > SWIPE_PIXELS) go(part.at - Math.sign(sideways(event)));
    start = null;
  });
}

for (const each of [search, solution]) each.canvases.forEach((svg, i) => svg.setAttribute('viewBox', each.boxes[i]));
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
pours.forEach((pour, i) => pour.addEventListener('click', () => go(i)));
byId('slider').addEventListener('input', (event) => go(event.target.valueAsNumber));
document.addEventListener('keydown', onKey);
followSwipes(document.querySelector('main'));
followSwipes(document.querySelector('.narration'));
openPart(search);
