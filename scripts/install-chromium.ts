// Makes sure that the browser tests have a browser.
import { spawnSync } from 'node:child_process'
import { findChromium } from './find-chromium.ts'

const FROM_APT: string =
  'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium fonts-dejavu-core'
const FROM_PLAYWRIGHT: string = 'npx playwright-core install --no-shell chromium'

const canUseApt: boolean = process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0

for (const command of canUseApt ? [FROM_APT, FROM_PLAYWRIGHT] : [FROM_PLAYWRIGHT]) {
  if (findChromium()) break
  console.error(`Installing Chromium for the browser tests: ${command}`)
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] })
}

if (!findChromium()) {
  console.error('Could not install Chromium. Install it or Chrome yourself, and put it on PATH or in CHROMIUM_PATH.')
  process.exitCode = 1
}
