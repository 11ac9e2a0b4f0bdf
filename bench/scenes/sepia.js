import createModule from '../../build/web/bench/bench_crowd.js';
import wasmAddress from '../../build/web/bench/bench_crowd.wasm';
import fragment from './crowd.frag';
import vertex from './crowd.vert';
import * as S from './spec.js';

export default async function create(canvas, n) {
  const module = await createModule({ wasmBinary: await (await fetch(new URL(wasmAddress, import.meta.url))).arrayBuffer() });
  const crowd = new module.Crowd({
    camera: S.CAMERA, lights: S.LIGHTS.flat(), lightPower: S.LIGHT_POWER, meshes: S.geometries(), objects: S.objects(n),
    materials: Array.from({ length: S.MATERIALS }, (_, i) => S.material(i)),
    files: { 'crowd.vert': vertex, 'crowd.frag': fragment },
  });
  window.wasmBytes = () => module.HEAPU8.length;
  return (t) => {
    const problems = crowd.draw(t, canvas.width);
    if (problems) console.error(problems);
  };
}
