import { type Browser, chromium } from 'playwright-core'
import { findChromium } from '../../scripts/find-chromium.ts'

// WebGL without a graphics card; screenshots get blank patches otherwise.
const SOFTWARE_RENDERING = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']
const NO_BACKGROUND_TRAFFIC = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
]

/** A headless Chromium, which the caller closes. Throws when there is none, so that no browser test is skipped. */
export function launchChromium(): Promise<Browser> {
  const executablePath = findChromium()
  if (!executablePath) throw new Error('No Chromium found. `npm test` installs one; or set CHROMIUM_PATH.')
  return chromium.launch({ executablePath, args: [...SOFTWARE_RENDERING, ...NO_BACKGROUND_TRAFFIC] })
}
