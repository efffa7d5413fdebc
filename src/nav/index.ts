export { ClickToMove, type ClickToMoveOptions } from './click-to-move.js';
export { Crowd } from './crowd.js';
export type { DestinationMarker } from './destination-marker.js';
export type { LightCost } from './light-cost.js';
export { type FollowerOptions, PathFollower } from './path-follower.js';
export type { Path, PathOptions } from './planner.js';
export type { CrowdBody } from './pushes.js';
export type { SafeLight } from './safe-cells.js';
export { type GroundOptions, WalkableGround } from './walkable-ground.js';
