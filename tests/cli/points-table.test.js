import { expect, test } from 'vitest';
import { readPointsTable } from '../../src/cli/points-table.ts';

const read = (text, warn = () => {}) => [...readPointsTable('points.csv', [text], warn)];
const EXPECTED = [
  { id: '007', position: [1.5, 0, -2], normal: [0, 1, 0] },
  { id: 'b', position: [3, 0.25, 4] },
];

test.each(
  Object.entries({
    commas: 'id,x,y,z,nx,ny,nz\n007,1.5,0,-2,0,1,0\nb,3,0.25,4,,,\n',
    'semicolons with decimal commas': 'id;x;y;z;nx;ny;nz\n007;1,5;0;-2;0;1;0\nb;3;0,25;4;;;',
    'semicolons with decimal points': 'id;x;y;z;nx;ny;nz\n007;1.5;0;-2;0;1;0\nb;3;0.25;4;;;',
    'tabs with decimal commas': 'id\tx\ty\tz\tnx\tny\tnz\n007\t1,5\t0\t-2\t0\t1\t0\nb\t3\t0,25\t4',
    'quoted decimal commas': '"id","x","y","z","nx","ny","nz"\n"007","1,5",0,-2,0,1,0\nb,3,"0,25",4,,,',
    'a byte-order mark and mixed line ends': '\ufeffid,x,y,z,nx,ny,nz\r\n007,1.5,0,-2,0,1,0\nb,3,0.25,4,,,\r',
    'any order and case, with spaces and units':
      'NZ, Z (m), Y [m], X, ID, ny, nx\n0, \u22122, 0, +1.5, 007, 1, 0\n, 4, 2.5E-1, 3., b, ,',
    'a title, and empty rows and columns':
      'sep=;\nSurvey, hall 2;;\n\n;id;x;y;z;nx;ny;nz;\n\n;007;1,5;0;-2;0;1;0;\n;;;;\n  \n;b;3;0,25;4;;;;;',
  }),
)('%s', (_, text) => {
  expect(read(text)).toEqual(EXPECTED);
});

test('a table reads the same wherever its text is cut', () => {
  const text = 'Hall 2\r\nx;y;z;id\r\n1,5;2;3;"a;\r\n""b""" \r\n\r\n4;5;6;"c"\r7;8;9;\nSum;1;1\r\n;;\r\n';
  const cuts = [[...text], ...[...text].map((_, i) => [text.slice(0, i), '', text.slice(i)])];
  for (const pieces of cuts) {
    const warnings = [];
    expect([...readPointsTable('points.csv', pieces, (message) => warnings.push(message))]).toEqual([
      { id: 'a;\n"b"', position: [1.5, 2, 3] },
      { id: 'c', position: [4, 5, 6] },
      { id: '3', position: [7, 8, 9] },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/row 7 is taken for a row of totals/)]);
  }
});

test.each([
  [/row 3 has a quotation mark/, '"a', '1,2,3\n'],
  [/row 3 has more than 1,000,000 characters/, 'a', '1,2,3,'],
])('a row that never ends is refused: %s', (pattern, start, repeated) => {
  const pieces = {
    *[Symbol.iterator]() {
      yield `x,y,z\n1,2,3\n${start}`;
      for (;;) yield repeated.repeat(10_000);
    },
  };
  expect(() => [...readPointsTable('points.csv', pieces, () => {})]).toThrow(pattern);
});

test('points with no id are numbered, and unused columns are named', () => {
  const warnings = [];
  expect(read('x,y,z,normal_x\n1,2,3,1\n\n4,5,6,1', (message) => warnings.push(message)).map(({ id }) => id)).toEqual([
    '1',
    '2',
  ]);
  expect(warnings).toEqual([expect.stringMatching(/not used: "normal_x"/)]);
  read(`x,y,z${',a'.repeat(1000)}\n1,2,3`, (message) => warnings.push(message));
  expect(warnings[1]).toMatch(/not used: ("a", ){7}"a" and 992 more\./);
});

test('100 rows of title above the header are fine, and 101 are not', () => {
  const titled = (rows) => `${'Survey\n'.repeat(rows)}x,y,z\n1,2,3`;
  expect(read(titled(100))[0].position).toEqual([1, 2, 3]);
  expect(() => read(titled(101))).toThrow(/no header row/);
});

test('1,234 is a decimal once another cell shows that commas are', () => {
  expect(read('x\ty\tz\n1,234\t0,5\t0')[0].position).toEqual([1.234, 0.5, 0]);
});

test.each([
  [/no header row/, '1,2,3'],
  [/no header row/, ''],
  [/coordinates are in cm/, 'X (cm),Y (cm),Z (cm)\n1,2,3'],
  [/separated by spaces/, 'x y z\n1 2 3'],
  [/lacks the column z/, 'x,y\n1,2'],
  [/no points/, 'x,y,z\n,,'],
  [/row 4 \(id "b"\): y is empty/, 'Title\nid,x,y,z\n\nb,1,,3'],
  [/row 2: z is empty/, 'x,y,z\n1,2'],
  [/row 2: x is "NaN", which is not a number/, 'x,y,z\nNaN,0,0'],
  [/row 2: x is "0x10", which is not a number/, 'x,y,z\n0x10,0,0'],
  [/row 2: x is 1e999, which is too far/, 'x,y,z\n1e999,0,0'],
  [/row 2: nz is empty.*or none/, 'x,y,z,nx,ny,nz\n0,0,0,0,1,'],
  [/row 2: the normal is 0, 0, 0/, 'x,y,z,nx,ny,nz\n0,0,0,0,0,0'],
  [/lacks nx and nz/, 'x,y,z,ny\n0,0,0,1'],
  [/column x twice/, 'x,y,z,X\n0,0,0,1'],
  [/row 2 has more cells than the header/, 'x,y,z\n1,5,0,2'],
  [/row 2 has more cells than the header/, 'x,y,z,\n1,5,0,2'],
  [/row 3: x is "1\.234", but row 2: x is "0,5"/, 'x;y;z\n0,5;0;0\n1.234;0;0'],
  [/row 2: x is "1,234", which could be a decimal or thousands/, 'x,y,z\n"1,234",0,0'],
  [/row 2 has a quotation mark/, 'id,x,y,z\n"a,1,2,3\nb,4,5,6'],
])('refused: %s', (pattern, text) => {
  expect(() => read(text)).toThrow(new RegExp(`^points\\.csv: .*${pattern.source}`));
});

test.each(['Total,3,6,9', 'GRAND TOTAL:,3,,', 'Summe,3,6,9'])('the row %s is left out, with a warning', (row) => {
  const warnings = [];
  const points = read(`id,x,y,z\nTotal darkness,1,2,3\nSummit,2,4,6\n${row}`, (message) => warnings.push(message));
  expect(points.map(({ id }) => id)).toEqual(['Total darkness', 'Summit']);
  expect(warnings).toEqual([expect.stringMatching(/row 4 .* row of totals, and left out/)]);
});

test.each(['name,x,y,z\na,1,2,3\nTotal,1,2,3\n\n', 'x,y,z\n1,2,3\nTotal,2,3'])(
  'a last row of totals needs no id column',
  (text) => {
    const warnings = [];
    expect(read(text, (message) => warnings.push(message))).toHaveLength(1);
    expect(warnings.at(-1)).toMatch(/row 3 .*row of totals/);
  },
);
