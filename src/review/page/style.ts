const MAP_IDS = ['lux', 'change', 'clarity', 'overlap', 'temperature', 'contrast'];

export const REPORT_CSS = /* css */ `
:root { --amber: #ffd28a; --faint: #a2aba4; --line: #2a302e; --good: #8fe0b0; --bad: #ff9a8a; color-scheme: dark; }
* { box-sizing: border-box; }
body { max-width: 1140px; margin: 0 auto; padding: 28px 20px 60px; background: #0b0e0d; color: #e9ece8; font: 15px / 1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
a { color: var(--amber); }
h1 { margin: 0; font-size: 32px; font-weight: 300; }
h2 { margin: 44px 0 2px; color: var(--amber); font-size: 22px; font-weight: 400; }
h3 { margin: 22px 0 6px; font-size: 15px; }
h3 small, .faint, .key, .legend p, th, figcaption { color: var(--faint); font-weight: 400; }
p { margin: 4px 0; }
header > p:first-child { color: var(--amber); font-size: 12px; letter-spacing: 0.2em; text-transform: uppercase; }
.statement { margin: 24px 0; padding: 16px 20px; border-left: 3px solid var(--amber); background: #151918; font-size: 18px; }
.good { color: var(--good); }
.bad { color: var(--bad); }

.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(200px, 45%), 1fr)); gap: 8px; margin: 22px 0 0; }
.figures div { padding: 10px 14px; border: 1px solid var(--line); border-radius: 8px; background: #151918; }
.figures dt { color: var(--faint); font-size: 13px; }
.figures dd { margin: 0; font-size: 26px; font-weight: 300; }
.figures small { font-size: 13px; font-weight: 400; white-space: nowrap; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr)); gap: 0 32px; }
ul { margin: 4px 0; padding-left: 20px; }
table { border-collapse: collapse; margin: 8px 0; }
th, td { padding: 4px 22px 4px 0; border-bottom: 1px solid var(--line); text-align: left; }
th { font-size: 13px; }
summary { margin: 8px 0; color: var(--faint); cursor: pointer; }

.switches { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 4px; padding: 8px 0; background: #0b0e0d; }
.switches span { flex: 1; }
.switches label { padding: 4px 12px; border-radius: 5px; background: #252b29; cursor: pointer; white-space: nowrap; }
.switches label:has([type=radio]:checked) { background: var(--amber); color: #14110a; }
.switches label:has(:focus-visible) { outline: 2px solid #fff; }
.switches [type=radio] { position: absolute; opacity: 0; }
.switches [type=checkbox] { margin: 0 6px 0 0; accent-color: var(--amber); }
.legend ol { display: flex; margin: 6px 0 0; padding: 0; font-size: 12px; list-style: none; }
.legend li { flex: 0 1 78px; border-top: 16px solid; text-align: center; white-space: nowrap; }
.legend .scale li { flex-basis: 56px; text-align: left; }
.legend p, .key { font-size: 13px; }
.key svg, .key i { display: inline-block; width: 16px; height: 16px; margin-left: 8px; vertical-align: -3px; fill: #e9ece8; }
.key svg:first-child { margin-left: 0; }
.key .way { height: 3px; background: #fff; vertical-align: 3px; }
${MAP_IDS.map((id) => `#plans:not(:has(#show-${id}:checked)) .map-${id}`).join(', ')},
#plans:not(:has(#show-lights:checked)) .lights, #plans:not(:has(#show-pins:checked)) .pins { display: none; }
figure { margin: 18px 0; }
figcaption b { margin-right: 8px; color: #e9ece8; font-weight: 600; }
.sheet { overflow: auto; }
.sheet svg { display: block; width: min(100%, 92vh * var(--shape)); }
#plans:has(#show-large:checked) .sheet { max-height: 90vh; }
#plans:has(#show-large:checked) .sheet svg { width: min(300%, 3400px * var(--shape)); }
.sheet image { image-rendering: pixelated; }
.sheet text { fill: #fff; stroke: #000c; stroke-width: 4px; font-size: 15px; paint-order: stroke; stroke-linejoin: round; }
.axes text { fill: var(--faint); stroke: none; }
.lights path, .points path { stroke: #000; stroke-width: 2px; }
.points path { fill: #fff; }
.points text { font-weight: 700; }
.routes path { fill: none; stroke: #fff; stroke-width: 2.5px; stroke-linecap: round; }
.routes .under { stroke: #000; stroke-width: 5.5px; }
.routes .dark { stroke-dasharray: 3 7; }
.pins a { scroll-margin: 40vh; }
.pins path { fill: #d1348c; stroke: #fff; stroke-width: 1.5px; }
.pins text { stroke: none; font-size: 13px; font-weight: 700; }
.pins a:target path { stroke: #000; stroke-width: 4px; fill: #ff4fd8; scale: 1.5; }

.findings { margin: 0; padding: 0; list-style: none; }
.findings li { display: grid; grid-template-columns: 40px 1fr; padding: 7px 0; border-top: 1px solid var(--line); }
.findings li:target { background: #2b261a; }
.findings p { grid-column: 2; margin: 0; }
.findings p + p { color: var(--faint); }
.findings a { width: 26px; height: 26px; grid-row: span 2; border-radius: 50%; background: #d1348c; color: #fff; font-size: 13px; font-weight: 700; line-height: 26px; text-align: center; text-decoration: none; }
.bar { display: flex; height: 26px; margin: 6px 0; overflow: hidden; border-radius: 5px; background: #15171c; outline: 1px solid var(--line); }
.palette { display: flex; flex-wrap: wrap; gap: 8px; padding: 0; color: var(--faint); font-size: 12px; list-style: none; }
.palette li { width: 112px; white-space: nowrap; padding-top: 4px; border-top: 52px solid; }
footer { margin-top: 44px; color: var(--faint); font-size: 13px; }
`;
