// embed.html: the picture alone.
import { byId, messageOf, part } from './dom';
import { isError, loadModule, placeOf, startEngine } from './engine';
import { nameOf } from './file-names';
import { followKeys } from './keys';
import { followPointer } from './pointer';
import { served } from './sources';
import { Stage } from './stage';

const query = new URLSearchParams(location.search);

function show(state: 'ready' | 'error', message = ''): void {
  Object.assign(part('message'), { textContent: message, hidden: !message });
  document.documentElement.dataset.state = state;
}

function sceneAddress(): URL {
  const lesson = query.get('lesson');
  const scene = lesson ? `lessons/${encodeURIComponent(lesson)}/` : query.get('scene');
  if (!scene) throw new Error('Say what to show: embed.html?lesson=ID or embed.html?scene=URL.');
  const address = new URL(scene, location.href);
  if (address.origin !== location.origin) throw new Error(`The scene must be on this site, and ${scene} is not.`);
  return nameOf(address.pathname).includes('.') ? address : new URL(`${address.pathname.replace(/\/?$/, '/')}scene.toml`, address);
}

function parseSize(text: string): [number, number] {
  const [width = 0, height = 0] = /^\d+x\d+$/i.test(text) ? text.split(/x/i).map(Number) : [];
  if (Math.min(width, height) < 1 || Math.max(width, height) > 16384) {
    throw new Error(`size must be WxH, each from 1 to 16384, not '${text}'.`);
  }
  return [width, height];
}

async function start(): Promise<void> {
  const address = sceneAddress();
  const size = query.get('size');
  const time = query.get('time');
  if (!Number.isFinite(Number(time))) throw new Error(`time must be a number of seconds, not '${time}'.`);
  const canvas = byId('canvas', HTMLCanvasElement);
  const fixedSize = size === null ? undefined : parseSize(size);
  if (fixedSize) Object.assign(canvas.style, { width: `${fixedSize[0]}px`, height: `${fixedSize[1]}px` });

  const stage = new Stage(startEngine(await loadModule()), canvas);
  stage.fixedSize = fixedSize;
  for (const name of query.getAll('hide')) {
    const refusal = stage.engine.hideExtension(name);
    if (refusal) throw new Error(refusal);
  }
  stage.time = Number(time);
  stage.playing = time === null;
  stage.onFailure.listen((message) => show('error', message));
  stage.onDescription.listen(({ diagnostics }) => {
    const errors = diagnostics.filter(isError).map((one) => [placeOf(one), `${one.message} [${one.code}]`].filter(Boolean).join(': '));
    if (errors.length === 0) show('ready');
    else show('error', [`Cannot show ${query.get('lesson') ?? query.get('scene')}.`, ...errors].join('\n'));
  });
  followPointer(stage);
  followKeys(stage);
  stage.open([decodeURIComponent(nameOf(address.pathname))], served(address));
}

start().catch((error: unknown) => show('error', messageOf(error)));
