import { spawn } from 'node:child_process'

/** Shows a page in the user's browser. With no desktop or no browser, the printed address has to do. */
export function openBrowser(url: string): void {
  const program = opener()
  if (!program) return
  spawn(program, [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error(`warning: could not start ${program}; open the address yourself`))
    .unref()
}

function opener(): string | null {
  const { BROWSER, DISPLAY, WAYLAND_DISPLAY } = process.env
  if (BROWSER) return BROWSER === 'none' ? null : BROWSER
  if (process.platform === 'darwin') return 'open'
  if (process.platform === 'win32') return 'explorer'
  return DISPLAY || WAYLAND_DISPLAY ? 'xdg-open' : null
}
