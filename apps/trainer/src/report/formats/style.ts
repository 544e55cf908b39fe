export const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1b1f24; --muted: #59636e; --line: #d8dee4; --tint: #f4f6f8; --link: #2456b8; --warn: #b35900; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --ink: #e4e8ed; --muted: #9da7b3; --line: #333a44; --tint: #1e232b; --link: #8ab4ff; --warn: #f0a850; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 1080px; margin: auto; padding: 2rem clamp(0.75rem, 4vw, 2rem) 4rem; }
h1 { margin: 0 0 0.5rem; font-size: 1.9rem; line-height: 1.2; }
h2 { margin: 0 0 0.5rem; font-size: 1.3rem; }
h1, h2, p, li, dt, code, figcaption { overflow-wrap: anywhere; }
p, dd { max-width: 52rem; margin: 0.4rem 0; }
a { color: var(--link); }
nav ul { margin: 1rem 0; padding: 0; list-style: none; line-height: 1.9; }
section { margin-top: 2.5rem; padding-top: 1.5rem; border-top: 1px solid var(--line); }
.data { padding: 0.15em 0.6em; border-radius: 1em; background: var(--tint); font-size: 0.85rem; font-weight: 500; }
h2 .data { vertical-align: middle; }
.note { color: var(--muted); font-size: 0.82rem; }
.warning { padding-left: 0.7rem; border-left: 3px solid var(--warn); }
figure { min-width: 0; margin: 1.4rem 0; break-inside: avoid; }
figcaption { margin-bottom: 0.4rem; font-weight: 600; }
figcaption a { margin-left: 0.4rem; font-size: 0.8rem; font-weight: 400; }
/* The first layer scrolls, and covers the shadow once there is no more to see. */
.scroll { overflow-x: auto; background: linear-gradient(var(--paper) 0 0) right / 16px 100% no-repeat local, linear-gradient(to left, #8888, transparent) right / 16px 100% no-repeat; }
table { border-block: 2px solid var(--ink); border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.28rem 0.65rem; text-align: left; white-space: nowrap; }
thead th { border-bottom: 1px solid var(--ink); font-weight: 600; vertical-align: bottom; white-space: normal; }
tbody tr:nth-child(even), tbody tr:nth-child(even) .name { background: var(--tint); }
/* A row's name stays in view while its figures scroll. */
.name { position: sticky; left: 0; z-index: 1; background: var(--paper); }
tbody .name { font-weight: 400; }
small, .muted { color: var(--muted); font-weight: 400; }
sup { margin-left: 0.2em; color: var(--link); font-weight: 600; line-height: 0; }
.long { min-width: 13rem; white-space: normal; overflow-wrap: anywhere; }
.strong { font-weight: 700; }
.plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr)); column-gap: 2rem; }
.plots figure { margin: 0.7rem 0; }
.plots svg { width: 100%; max-width: 560px; color: inherit; }
.plots .paper { display: none; }
summary { color: var(--link); cursor: pointer; }
.more { margin: 0.6rem 0; }
.sources { display: flex; flex-wrap: wrap; gap: 0.3rem 1rem; font-size: 0.82rem; }
.sources [open] { order: 1; width: 100%; }
pre { max-height: 22rem; margin: 0.4rem 0; padding: 0.7rem; overflow: auto; background: var(--tint); user-select: all; }
code { font-size: 0.82rem; user-select: all; }
dt { margin-top: 0.8rem; font-weight: 600; }
@media screen and (max-width: 600px) {
  th, td { padding-inline: 0.4rem; }
  td small { display: block; }
  tbody .name { min-width: 34vw; white-space: normal; overflow-wrap: anywhere; }
}
@media print {
  nav, .sources, figcaption a { display: none; }
  main { padding: 0; }
  h2, summary, dt, figcaption { break-after: avoid; }
  .more::details-content { content-visibility: visible; }
  .more > summary { display: block; color: inherit; font-weight: 600; }
  .scroll { overflow: visible; background: none; }
  table { font-size: min(8pt, 100vw / var(--columns) / 7); }
  th, td { padding: 0.2em 0.4em; white-space: normal; }
  .long { min-width: 10em; }
  figure:has(table) { break-inside: auto; }
  tr { break-inside: avoid; }
  .name { position: static; }
  .plots { grid-template-columns: 1fr 1fr; }
}
`;
