// Installs those of the tests' programs that are missing: all of them, or the ones named.
import { spawnSync } from 'node:child_process'
import { findProgram, PROGRAMS, type Program } from './programs.ts'

const canUseApt: boolean = process.getuid?.() === 0 && spawnSync('apt-get', ['--version']).status === 0
const names: string[] = process.argv.slice(2)

function missing(): Program[] {
  return PROGRAMS.filter((program) => (names.length === 0 || names.includes(program.name)) && !findProgram(program))
}

function run(command: string): void {
  console.error(`Installing for the tests: ${command}`)
  spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] })
}

const packages: string = missing()
  .map(({ aptPackages }) => aptPackages)
  .join(' ')
if (canUseApt && packages)
  run(`apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${packages}`)
for (const { otherwise } of missing()) run(otherwise)
for (const { name, setting } of missing()) {
  console.error(`Could not install ${name}. Install it yourself, and put it on PATH or in ${setting}.`)
  process.exitCode = 1
}
