export const EDITOR_CSS = /* css */ `
.gloam-editor {
  --amber: #ffd28a;
  --line: #2a302e;
  display: grid;
  grid-template: "bar bar bar" auto "list view side" minmax(0, 1fr) "status status status" auto / minmax(130px, max(16%, min(210px, 19%))) minmax(0, 1fr) 300px;
  max-width: 100%;
  height: 100%;
  overflow: hidden;
  background: #151918;
  color: #e9ece8;
  color-scheme: dark;
  font: 13px / 1.4 system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
  scrollbar-width: thin;

  [hidden] { display: none !important; }
  :is(.bar, .list, .review, .layers, .banner, .welcome, dialog) :is(button, select, input) {
    box-sizing: border-box;
    min-width: 0;
    height: 26px;
    padding: 0 9px;
    border: 1px solid transparent;
    border-radius: 4px;
    background: #252b29;
    color: inherit;
    font: inherit;
    white-space: nowrap;
    &:is(button, select):hover:enabled { border-color: #58625d; cursor: pointer; }
    &:disabled { opacity: 0.4; }
    &[aria-pressed="true"], &.urgent { background: var(--amber); color: #14110a; }
  }

  a { color: #a2aba4; text-decoration: none; white-space: nowrap; }
  a:hover { color: var(--amber); }

  > .bar {
    grid-area: bar;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 5px 10px;
    padding: 6px 10px;
    border-bottom: 1px solid var(--line);
    > div { display: flex; gap: 2px; }
    > div > button { padding: 0 7px; }
    > div:last-child { margin-left: auto; }
    b { max-width: 180px; overflow: hidden; color: var(--amber); font-weight: 600; text-overflow: ellipsis; white-space: nowrap; }
  }

  > .list {
    grid-area: list;
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--line);
    > input { margin: 8px; flex: none; }
    ul { margin: 0; padding: 0; overflow-y: auto; list-style: none; scrollbar-width: thin; }
    li { display: flex; align-items: center; gap: 2px; padding: 1px 6px; }
    li[aria-current="true"] { background: #4a3a1c; }
    li.off .name { opacity: 0.45; }
    li button { flex: none; width: 20px; height: 22px; padding: 0; background: none; color: #8d968f; font-size: 11px; }
    li .name { flex: 1; padding: 0 4px; overflow: hidden; color: inherit; font-size: 13px; text-align: left; text-overflow: ellipsis; }
    li small { flex: none; padding: 0 3px; border: 1px solid #58625d; border-radius: 3px; color: #a2aba4; font-size: 10px; }
    svg { flex: none; width: 20px; fill: none; stroke: currentColor; stroke-width: 1.6; stroke-linecap: round; stroke-linejoin: round; }
    p { margin: 4px 10px; color: #a2aba4; }
  }

  &:has(> .review:not([hidden])):not(.walking) { grid-template-columns: minmax(180px, 24%) minmax(0, 1fr) 300px; }
  > .review {
    grid-area: list;
    padding: 8px;
    overflow-y: auto;
    border-right: 1px solid var(--line);
    scrollbar-width: thin;
    > :is(button, progress) { width: 100%; accent-color: var(--amber); }
    p { margin: 4px 2px; color: #a2aba4; }
    summary { margin-top: 8px; color: var(--amber); cursor: pointer; }
    .stale { opacity: 0.55; }
    button.finding { display: block; width: 100%; height: auto; margin-top: 4px; padding: 5px 8px; text-align: left; white-space: normal; overflow-wrap: anywhere; }
    button.finding[aria-current="true"] { border-color: var(--amber); }
    small { display: block; color: #a2aba4; font-size: 12px; }
  }

  > .view {
    grid-area: view;
    position: relative;
    background: #070908;
    > canvas { position: absolute; width: 100%; height: 100%; outline: none; touch-action: none; }
  }
  > .side { grid-area: side; overflow-y: auto; border-left: 1px solid var(--line); scrollbar-width: thin; }
  > .status {
    grid-area: status;
    display: flex;
    justify-content: space-between;
    gap: 20px;
    height: 18px;
    padding: 4px 10px;
    border-top: 1px solid var(--line);
    color: #a2aba4;
    white-space: nowrap;
    > span { overflow: hidden; text-overflow: ellipsis; }
    .said { color: var(--amber); }
    output { flex: none; max-width: 60%; overflow: hidden; color: #e9ece8; }
  }
  &.walking {
    grid-template: "view" 1fr / 1fr;
    > :is(.bar, .list, .review, .side, .status), .legend, .cursor { display: none; }
  }

  .banner, .legend, .cursor { position: absolute; border-radius: 6px; background: #0b0e0de6; }
  .banner { top: 10px; right: 10px; left: 10px; display: flex; flex-wrap: wrap; align-items: center; gap: 8px; padding: 8px 12px; border: 1px solid var(--amber); }
  .banner span { flex: 1 1 260px; }
  .legend {
    bottom: 10px;
    left: 10px;
    box-sizing: border-box;
    max-width: calc(100% - 20px);
    overflow: hidden;
    padding: 8px 10px 4px;
    font-size: 11px;
    pointer-events: none;
    div { display: flex; margin-top: 4px; }
    div span { width: 38px; min-width: 0; border-top: 12px solid var(--band); text-indent: -0.4em; }
    div span:first-child { text-indent: 0; }
    div .safe { border-image: linear-gradient(90deg, #73ffbf 3px, var(--band) 0) 1; color: #73ffbf; font-weight: 700; }
  }
  .cursor { padding: 2px 7px; white-space: nowrap; pointer-events: none; }
  .welcome { position: absolute; inset: 0; display: grid; place-content: center; padding: 20px; text-align: center; }
  .welcome h1 { margin: 0; color: var(--amber); font-size: 26px; font-weight: 300; letter-spacing: 0.2em; text-transform: uppercase; }

  .layers {
    display: grid;
    gap: 4px;
    margin: 4px 4px 6px;
    > div { display: grid; grid-template-columns: 54px 1fr 62px; gap: 2px 6px; align-items: center; padding: 4px; border: 1px solid transparent; border-radius: 5px; }
    > div[aria-current="true"] { border-color: var(--amber); background: #2b261a; }
    .swatch { grid-row: span 2; position: relative; height: 54px; padding: 0; overflow: hidden; }
    .swatch canvas { display: block; width: 100%; height: 100%; }
    .swatch b { position: absolute; top: 0; left: 0; width: 16px; border-radius: 0 0 4px; background: var(--tint); color: #fff; text-shadow: 0 0 2px #000; }
    select { grid-column: span 2; }
    label { display: flex; align-items: center; gap: 6px; color: #b4bcb5; }
    input { width: 70px; }
    button:not(.swatch) { padding: 0; }
  }

  dialog {
    max-width: min(900px, 90vw);
    padding: 16px 22px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: #151918;
    color: inherit;
    h2 { margin: 0 0 10px; color: var(--amber); font-size: 16px; font-weight: 600; }
    dl { columns: 2 300px; column-gap: 30px; margin: 10px 0; }
    dl div { display: grid; grid-template-columns: 150px 1fr; gap: 8px; break-inside: avoid; }
    dt { color: var(--amber); }
    dd { margin: 0; }
    &.question { max-width: min(520px, 90vw); overflow-wrap: anywhere; }
    &.question button { margin: 4px 6px 0 0; }
  }
}
`;
