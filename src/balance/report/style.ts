import { Markup } from './markup.ts'

export const STYLE: Markup = new Markup(`
:root { color-scheme: light dark;
  --page: #f5f4f0; --card: #fff; --ink: #1d2330; --soft: #626b7c; --rule: #e3e2dc; --well: #f0efea;
  --win: #2563b8; --loss: #c8501e; --draw: #98a0ad; --good: #1c7d4a; --warn: #946200 }
@media (prefers-color-scheme: dark) { :root {
  --page: #12151b; --card: #1b2029; --ink: #e7eaf0; --soft: #99a3b5; --rule: #2d3441; --well: #242b37;
  --win: #6aa5f5; --loss: #f08a58; --draw: #6d7788; --good: #5bcf91; --warn: #e8b64c } }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; font-variant-numeric: tabular-nums }
main { max-width: 1060px; margin: 0 auto; padding: 36px 20px 48px; display: grid; gap: 16px }
main > *, .pair > *, .detail > * { min-width: 0 }
h1, h2, p, pre { margin: 0; overflow-wrap: anywhere }
h1 { font-size: 30px; line-height: 1.2; letter-spacing: -.02em }
h2, .eyebrow { font-size: 12px; font-weight: 650; letter-spacing: .07em; text-transform: uppercase; color: var(--soft) }
header { display: grid; gap: 4px; margin-bottom: 4px }
section { background: var(--card); border: 1px solid var(--rule); border-radius: 12px; padding: 18px 22px;
  display: grid; gap: 12px; align-content: start; grid-template-columns: minmax(0, 1fr) }
.pair { display: grid; gap: 16px; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr)) }
.detail { display: grid; gap: 16px }
.soft, .note { color: var(--soft) } .note { font-size: 13px }
.lead { font-size: 19px; font-weight: 600; line-height: 1.35 }
.big { font-size: 52px; font-weight: 700; line-height: 1; letter-spacing: -.03em; margin-right: 10px }
.banner { border-left: 5px solid var(--warn); font-weight: 600 }
.banner.inside { border-left-color: var(--good) } .banner.outside { border-left-color: var(--loss) }
pre, code { font: 13px/1.5 ui-monospace, SFMono-Regular, Menlo, Consolas, monospace }
pre { background: var(--well); border-radius: 8px; padding: 10px 14px; white-space: pre-wrap; user-select: all }
.scroll { overflow-x: auto }
table { border-collapse: collapse; width: 100% }
th, td { padding: 5px 10px; text-align: left; border-bottom: 1px solid var(--rule) }
th { font-size: 12.5px; font-weight: 600; color: var(--soft) }
td.r, th.r { text-align: right; white-space: pre }
th:first-child, td:first-child { padding-left: 0 } th:last-child, td:last-child { padding-right: 0 }
tbody tr:last-child td { border-bottom: 0 }
td.gauge { width: 22%; min-width: 120px } td.gauge:last-child { padding-right: 6px } .pair td.gauge { min-width: 56px }
svg { display: block; width: 100% } td svg { height: 14px; overflow: visible }
svg.chart { min-width: 560px } svg.map { max-height: 560px }
svg text { fill: var(--soft); font-size: 12px } .middle { text-anchor: middle } .end { text-anchor: end }
svg .axis { fill: var(--ink); font-size: 13px; font-weight: 600 }
.rule { stroke: var(--rule) } .zero { stroke: var(--soft) } .mark { stroke: var(--soft); stroke-dasharray: 5 4 }
.track { fill: var(--well) } .win { fill: var(--win) } .loss { fill: var(--loss) } .draw { fill: var(--draw) }
.band { fill: var(--hue); opacity: .16 } .dot { fill: var(--hue); stroke: var(--card); stroke-width: 1.5 }
.line { fill: none; stroke: var(--hue); stroke-width: 2.25; stroke-linejoin: round; stroke-linecap: round }
.expected { fill: var(--good); opacity: .1 } .answer { fill: var(--warn); opacity: .13 }
.legend { display: flex; flex-wrap: wrap; gap: 4px 16px; font-size: 13px; color: var(--soft) }
.legend i { display: inline-block; width: 11px; height: 11px; border-radius: 3px; margin-right: 6px; background: var(--hue) }
.heat { border-collapse: separate; border-spacing: 3px; table-layout: fixed; width: auto; margin: 0 auto }
.heat th, .heat td { border: 0; text-align: center; padding: 9px 6px !important; min-width: 76px; line-height: 1.2 }
.heat th.r { text-align: right } .heat td { border-radius: 6px; font-weight: 600 } .heat small { display: block; font-weight: 400; opacity: .85 }
.cell { stroke: var(--card); stroke-width: 1.2 } .start { fill: none; stroke: var(--hue); stroke-width: 2 }
h3 { font-size: 14px; margin: 0 0 4px }
.uses { list-style: none; margin: 0; padding: 0; display: grid; gap: 6px 28px;
  grid-template-columns: repeat(auto-fill, minmax(165px, 1fr)) }
.uses li { display: grid; grid-template-columns: minmax(0, 1fr) auto; font-size: 14px; overflow-wrap: anywhere }
.uses svg { grid-column: 1 / -1; height: 12px; margin-top: -2px }
details > summary { cursor: pointer; padding: 9px 22px; background: var(--card); border: 1px solid var(--rule);
  border-radius: 10px; overflow-wrap: anywhere }
details[open] > summary { margin-bottom: 16px; font-weight: 600 } details[open] { margin-bottom: 10px }
.folds { display: grid; gap: 6px; grid-template-columns: minmax(0, 1fr) }
section details > summary { padding: 6px 0; border: 0; margin: 0; color: var(--soft) }
@media print { body { background: none } section { break-inside: avoid } * { print-color-adjust: exact } }
`)
