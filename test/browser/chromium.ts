import { type Browser, chromium } from 'playwright-core'
import { CHROMIUM, pathOf } from '../../scripts/programs.ts'

// Only the board's WebGL goes through the emulated graphics card. Drawing the page through it too costs four times as much.
const SOFTWARE_RENDERING = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
]
const NO_BACKGROUND_TRAFFIC = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
]

/** A headless Chromium, which the caller closes. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: pathOf(CHROMIUM), args: [...SOFTWARE_RENDERING, ...NO_BACKGROUND_TRAFFIC] })
}
