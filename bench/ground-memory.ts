// Run by paths.ts in a process of its own, with --expose-gc, as a process's peak memory never falls.
import { BoxGeometry, Mesh, MeshStandardMaterial, Scene } from 'three';
import { WalkableGround } from '../src/nav/index.js';
import { heldBytes } from './held-bytes.js';

const scene = new Scene().add(new Mesh(new BoxGeometry(216, 0.2, 216), new MeshStandardMaterial()));
const [heldBefore, residentBefore, start] = [heldBytes(), process.memoryUsage.rss(), performance.now()];
const ground = new WalkableGround(scene);
const micros = (performance.now() - start) * 1000;
const peakBytes = process.resourceUsage().maxRSS * 1024 - residentBefore;
console.log(JSON.stringify({ peakBytes, keptBytes: heldBytes() - heldBefore, micros }));
ground.dispose();
