// Runs a program of the project bundled as the library is shipped, since unbundled source is much slower.
// run-bundled.ts <default file> [name of another file in its folder] [arguments...]
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { buildCode } from './build/code.ts'
import { ROOT, scratchFolder } from './project.ts'

const [defaultFile, ...given] = process.argv.slice(2)
const namedFile: string = join(dirname(defaultFile), `${given[0]}.ts`)
const isNamed: boolean = given.length > 0 && existsSync(join(ROOT, namedFile))
const folder: string = scratchFolder('program')

try {
  await buildCode(folder, { program: isNamed ? namedFile : defaultFile })
  const child = spawn(process.execPath, [join(folder, 'program.js'), ...given.slice(isNamed ? 1 : 0)], {
    stdio: 'inherit',
  })
  // Outlive the program, to remove its build.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
  await once(child, 'exit')
  process.exitCode = child.exitCode ?? 1
} finally {
  rmSync(folder, { recursive: true, force: true })
}
