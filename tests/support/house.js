export { buildHouse } from '../../bench/house.ts';
