import { Hints } from './advice/hints.ts'
import { Board } from './board/board.ts'
import { createRenderer } from './board/renderer.ts'
import { Planner } from './exchange/planner.ts'
import { Library } from './files/library.ts'
import { Meter } from './meter/meter.ts'
import { Frames } from './page/frames.ts'
import { listenToKeyboard } from './page/keyboard.ts'
import { Notices } from './page/notices.ts'
import { panelList } from './page/panel-list.ts'
import type { Parts } from './page/parts.ts'
import { listenToDrops, listenToPointer } from './page/pointer.ts'
import { listenToPresses } from './page/presses.ts'
import { Studio } from './page/studio.ts'
import { isNewcomer } from './page/welcome.ts'
import { LogPanel } from './panels/log-panel.ts'
import { importPlugins, pluginAddresses, withPlugins } from './state/plugins.ts'
import { Sandbox } from './state/sandbox.ts'
import { TuningPanel } from './tuning/tuning-panel.ts'
import { advisers, players } from './workers/crews.ts'

async function start(): Promise<void> {
  // The board's lettering is painted once, so the typeface must be there first.
  await document.fonts.load('750 16px "Inter Variable"')
  withPlugins.plugins = await importPlugins(pluginAddresses())
  const sandbox = new Sandbox()
  sandbox.ui.isNewcomer = isNewcomer()
  const library = new Library(sandbox)
  await library.start()
  const board = new Board(await createRenderer(), sandbox)
  const planner = new Planner(sandbox)
  const tools: Omit<Parts, 'studio'> = {
    sandbox,
    board,
    library,
    planner,
    meter: new Meter(sandbox, players, () => frames.redrawPage()),
    hints: new Hints(sandbox, advisers),
    log: new LogPanel(sandbox),
    tuning: new TuningPanel(sandbox),
    notices: new Notices(sandbox, () => sandbox.ui.cursor && board.pagePointOf(sandbox.ui.cursor)),
  }
  const parts: Parts = { ...tools, studio: new Studio(sandbox, panelList(tools)) }
  board.addOverlay(() => parts.hints.marks)
  const frames: Frames = new Frames(parts)
  window.addEventListener('error', ({ message }: ErrorEvent) => {
    if (sandbox.ui.report) return
    sandbox.ui.report = { title: 'Something went wrong. Your edits are safe', lines: [message], tone: 'warning' }
    sandbox.setPlaying(false)
  })
  listenToPresses(sandbox)
  listenToPointer(parts)
  listenToKeyboard(parts)
  listenToDrops(parts)
  sandbox.redraw()
}

start().catch((error: unknown) => {
  document.body.textContent = `The sandbox could not start: ${error instanceof Error ? error.message : error}`
  throw error
})
