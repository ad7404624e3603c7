// The programs that the tests run, and where to get them.
import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { packageFile } from '../src/node/package-files.ts'

export interface Program {
  readonly name: string
  /** The environment variable that may hold its path. */
  readonly setting: string
  /** Its names on `PATH`, and then the other places to look. */
  readonly commands: readonly string[]
  readonly places: readonly string[]
  readonly aptPackages: string
  /** A command that installs it without apt. */
  readonly otherwise: string
}

export const CHROMIUM: Program = {
  name: 'Chromium',
  setting: 'CHROMIUM_PATH',
  commands: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
  places: [
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ],
  aptPackages: 'chromium fonts-dejavu-core',
  otherwise: 'npx playwright-core install --no-shell chromium',
}

/** Where conda-forge's build of a package puts its program, and the command that installs it there. */
function fromCondaForge(name: string): { readonly path: string; readonly command: string } {
  const prefix = packageFile('.scratch', name)
  return {
    path: join(prefix, 'bin', name),
    command: `micromamba create -y -p "${prefix}" --override-channels -c conda-forge ${name}`,
  }
}

export const FIREFOX: Program = {
  name: 'Firefox',
  setting: 'FIREFOX_PATH',
  commands: ['firefox-esr', 'firefox'],
  places: ['/Applications/Firefox.app/Contents/MacOS/firefox', fromCondaForge('firefox').path],
  aptPackages: 'firefox-esr',
  otherwise: fromCondaForge('firefox').command,
}

export const REDIS: Program = {
  name: 'Redis',
  setting: 'REDIS_SERVER_PATH',
  commands: ['redis-server'],
  places: [fromCondaForge('redis-server').path],
  aptPackages: 'redis-server openssl',
  otherwise: fromCondaForge('redis-server').command,
}

export const PROGRAMS: readonly Program[] = [CHROMIUM, FIREFOX, REDIS]

export function findProgram({ setting, commands, places }: Program): string | null {
  const chosen = process.env[setting]
  if (chosen) {
    if (isProgram(chosen)) return chosen
    throw new Error(`${setting} is ${chosen}, which is not a program`)
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  const onPath = commands.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [...onPath, ...places].find(isProgram) ?? null
}

/** Throws when there is none, so that no test is skipped. */
export function pathOf(program: Program): string {
  const path = findProgram(program)
  if (!path) throw new Error(`No ${program.name} found. \`npm test\` installs one; or set ${program.setting}.`)
  return path
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}
