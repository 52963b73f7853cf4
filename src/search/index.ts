// The entry point `tdx-lockstep/search`. It works in Node and in browsers.

export { SearchLimitError } from './lock-search.ts';
export { type Placement, type PlacementOptions, placements } from './placements.ts';
