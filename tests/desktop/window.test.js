// Drives real windows on an X server of the test's own.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { PNG } from 'pngjs';
import { colourAt, eventually, program, renderNatively, scratch, shareDiffering, tintedScene } from './program.js';

let server;
let env;

before(async () => {
  server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x900x24', '-nolisten', 'tcp', '-noreset'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(server.stdout, 'data');
  env = { ...process.env, DISPLAY: `:${String(display).trim()}` };
});
after(() => server.kill());

const xdotool = (...words) => execFileSync('xdotool', words.map(String), { env, encoding: 'utf8' }).trim();
const settle = () => new Promise((later) => setTimeout(later, 400));

async function openWindow(t, command, words, moreEnv = {}) {
  const child = spawn(command, words, { env: { ...env, ...moreEnv }, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  t.after(() => (child.kill('SIGKILL'), exited));
  let messages = '';
  child.stderr.on('data', (text) => (messages += text));
  const id = await eventually(() => xdotool('search', '--onlyvisible', '--pid', child.pid));
  xdotool('windowmove', id, 0, 0, 'windowfocus', '--sync', id, 'mousemove', 1399, 899);
  const window = {
    id,
    exited,
    messages: () => messages,
    title: () => xdotool('getwindowname', id),
    shot: () => PNG.sync.read(execFileSync('import', ['-silent', '-window', id, 'png24:-'], { env, maxBuffer: 1e8 })),
    shows: (colour, x = 0.3, y = 0.3) => eventually(() => assert.deepEqual(colourAt(window.shot(), x, y), colour)),
    /** Each step gets a frame of its own. */
    async drag(...points) {
      for (const step of [['mousemove', ...points[0]], ['mousedown', 1], ...points.slice(1).map((point) => ['mousemove', ...point]), ['mouseup', 1]]) {
        xdotool(...step);
        await settle();
      }
    },
  };
  return window;
}

const run = (t, ...words) => openWindow(t, program, ['run', ...words]);

test('a saved file is reloaded, and an error keeps the last good picture', async (t) => {
  const folder = scratch(t, tintedScene);
  const save = (name, text) => fs.writeFileSync(path.join(folder, name), text);
  const window = await run(t, folder);
  await window.shows([0, 255, 0]);
  save('a.frag', tintedScene['a.frag'].replace('p_Tint, 1', 'p_Tint.gbr, 1'));
  await window.shows([255, 0, 0]);
  save('a.frag', tintedScene['a.frag'].replace('p_Tint, 1', 'p_Tnit, 1'));
  await eventually(() => assert.match(window.messages(), /a\.frag:5:\d+: error/));
  await eventually(() => assert.notDeepEqual(colourAt(window.shot(), 0.3, 0.99), [255, 0, 0], 'the error is shown'));
  await window.shows([255, 0, 0]);
  // As editors do it: a new file is moved over the old one.
  save('new', tintedScene['a.frag']);
  fs.renameSync(path.join(folder, 'new'), path.join(folder, 'a.frag'));
  save('scene.toml', tintedScene['scene.toml'].replace('[0, 1, 0]', '[0, 0, 1]'));
  await window.shows([0, 0, 255], 0.3, 0.99);
  xdotool('key', 'q');
  assert.deepEqual(await window.exited, [0, null]);
});

test('the window shows what render writes, also after a resize, and dragging orbits', async (t) => {
  const model = path.join(import.meta.dirname, '../cases/gltf-no-normals/model.gltf');
  const viewer = await run(t, model, '--size', '500x300');
  await eventually(() => assert.match(viewer.title(), /^model/));
  xdotool('key', 'h');
  const matches = (size) => {
    const expected = renderNatively(t, [model, '--size', size]);
    return eventually(() => assert.equal(shareDiffering(viewer.shot(), expected, 1), 0));
  };
  await matches('500x300');
  xdotool('windowsize', viewer.id, 401, 603);
  await matches('401x603');
  const still = viewer.shot();
  await viewer.drag([100, 300], [200, 340]);
  await eventually(() => assert.ok(shareDiffering(viewer.shot(), still, 1) > 0.02));
  xdotool('key', 'r');
  await matches('401x603');
});

test('keys go to the next and the previous lesson', async (t) => {
  const window = await run(t);
  await eventually(() => assert.match(window.title(), /^Solid colour/));
  xdotool('key', 'n', 'n', 'p');
  await eventually(() => assert.match(window.title(), /^Interpolation/));
  assert.equal(window.messages(), '');
});

test('a slider in the panel and a handle on the picture change the scene', async (t) => {
  const folder = scratch(t, {
    'scene.toml': `${tintedScene['scene.toml'].replace('uniforms.p_Tint = [0, 1, 0]', '')}\n[uniforms]\np_At = [0, 0]\n[[handle]]\npath = "uniforms.p_At"`,
    'a.frag': tintedScene['a.frag'].replace('vec3 p_Tint;', 'float p_Red;\nuniform vec2 p_At;').replace('p_Tint, 1', 'p_Red > 0.8, p_At.y > 0.2, 1, 1'),
  });
  const window = await run(t, folder, '--size', '936x600');
  await window.shows([0, 0, 255], 0.1, 0.9);
  await window.drag([700, 85], [930, 85]);
  await window.shows([255, 0, 255], 0.1, 0.9);
  await window.drag([300, 300], [300, 100]);
  await window.shows([255, 255, 255], 0.1, 0.9);
});

test('on a dense display the panel is twice as wide', async (t) => {
  const window = await openWindow(t, program, ['run', scratch(t, tintedScene), '--size', '1400x800'], { GDK_SCALE: '2' });
  await window.shows([0, 255, 0], (1400 - 2 * 336 - 2) / 1400, 0.9);
  assert.notDeepEqual(colourAt(window.shot(), (1400 - 2 * 336 + 2) / 1400, 0.9), [0, 255, 0]);
});

test('the C++ example draws a moving, textured object', async (t) => {
  const window = await openWindow(t, path.join(program, '../../programs/hello/hello'), []);
  const first = await eventually(() => {
    const shot = window.shot();
    assert.ok(new Set(new Uint32Array(new Uint8Array(shot.data).buffer)).size > 1000);
    return shot;
  });
  await eventually(() => assert.ok(shareDiffering(window.shot(), first, 8) > 0.05));
  assert.equal(window.messages(), '');
});
