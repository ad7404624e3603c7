// Follows a page as its reader would, block by block, in a new project in which the built package is installed.
import { spawn } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { transform } from 'esbuild'
import { load as parseYaml } from 'js-yaml'
import { type ParseError, parse as parseJsonc } from 'jsonc-parser'
import { expect } from 'vitest'
import { BIN } from '../../scripts/build/code.ts'
import { ROOT } from '../../scripts/project.ts'
import { buildFolder, finished, folderWith } from '../cli/warclock.ts'
import { startRedis } from '../queue/redis.ts'
import type { Block } from './manual.ts'

const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))

/** What a part of a scenario is laid over. */
const SMALLEST_SCENARIO = {
  map: { width: 20, height: 20 },
  units: [
    { id: '1P', team: 'player', at: [0, 0] },
    { id: 'E1', team: 'enemy', at: [1, 0] },
  ],
}

/** The folder that the readers' projects lie in, and whose node_modules they share. */
export function installPackage() {
  const home = folderWith({ 'package.json': { type: 'module' } })
  const installed = join(home, 'node_modules/warclock')
  cpSync(buildFolder(), join(installed, 'dist'), { recursive: true })
  cpSync(join(ROOT, 'package.json'), join(installed, 'package.json'))
  for (const name of ['node_modules', 'scenes', 'schema']) symlinkSync(join(ROOT, name), join(installed, name))
  // The browser tests open the real page; here the server only has to start.
  mkdirSync(join(installed, 'dist/sandbox'))
  writeFileSync(join(installed, 'dist/sandbox/index.html'), '<html><head></head></html>')
  symlinkSync(join(ROOT, 'node_modules/bitecs'), join(home, 'node_modules/bitecs'))
  mkdirSync(join(home, 'node_modules/.bin'))
  symlinkSync(join(installed, 'dist', BIN), join(home, 'node_modules/.bin/warclock'))
  return home
}

/** A long run made short. Of an option given twice, the last counts. */
function cutDown(line: string) {
  const add = (options: string) => line.replace(/(?= [|>]|$)/, ` ${options}`)
  if (/warclock balance (?!--merge)/.test(line)) return add('--battles 10 --workers 1')
  if (/warclock bench(?= --|$)/.test(line)) return add('--units 100 --rounds 1')
  return line
}

/** Whether the quoted lines are in the output, in order. A line of "..." stands for any number; so do the two ends. */
function expectQuoted(output: string, { place, text }: Block) {
  let rest = `\n${output}`
  for (const passage of text.split(/^\.\.\.$/m).map((part) => `\n${part.replace(/^\n|\n$/g, '')}\n`)) {
    if (passage.trim() === '') continue
    expect(rest, `the output quoted at ${place}`).toContain(passage)
    rest = rest.slice(rest.indexOf(passage) + passage.length - 1)
  }
}

export class Reader {
  private readonly cwd: string
  private readonly plugins: string[] = []
  private program = ''

  constructor(private readonly home: string) {
    this.cwd = mkdtempSync(join(home, 'project-'))
    cpSync(join(ROOT, 'examples'), join(this.cwd, 'examples'), { recursive: true })
  }

  /** `quoted` is the block that shows this one's output, if there is one. */
  async follow(block: Block, quoted?: Block) {
    if (block.file) writeFileSync(join(this.cwd, block.file), `${block.text}\n`)
    const output = await this.check(block, quoted)
    if (quoted) expectQuoted(output, quoted)
  }

  private async check(block: Block, quoted?: Block) {
    const { language, file, place } = block
    if (block.text.includes('redis-server')) return this.runCluster(block)
    if (language === 'sh') return this.runCommands(block, quoted)
    if (language === 'js' || language === 'ts') return this.runProgram(block)
    if (['json', 'jsonc', 'yaml'].includes(language)) return this.checkScenario(block, quoted)
    if (language !== 'text' && !file)
      throw new Error(`${place}: a ${language} block must be a file that a command reads`)
    return ''
  }

  private start(command: string, args: string[]) {
    const PATH = join(this.home, 'node_modules/.bin') + delimiter + process.env.PATH
    const child = spawn(command, args, { cwd: this.cwd, env: { ...process.env, PATH, BROWSER: 'true' } })
    child.stdin.end()
    child.stdout.setEncoding('utf8')
    child.stderr.setEncoding('utf8')
    return child
  }

  private async run(command: string, args: string[], statuses: number[], what: string) {
    const { status, stdout, stderr } = await finished(this.start(command, args))
    expect(statuses, `${what}\n${stderr}`).toContain(status)
    return stdout + stderr
  }

  /** A block that neither imports nor exports goes on from the program before it. */
  private async runProgram({ place, text, file }: Block) {
    if (file && /^export default/m.test(text)) this.plugins.push('--plugin', file)
    this.program = /^(import|export) /m.test(text) ? text : `${this.program}\n${text}`
    const { code } = await transform(this.program, { loader: 'ts' })
    writeFileSync(join(this.cwd, 'snippet.js'), code)
    return this.run(process.execPath, ['snippet.js'], [0], place)
  }

  /** A scenario followed by quoted output is an example of what `check` says. */
  private checkScenario({ place, language, text, file }: Block, quoted?: Block) {
    if (!file) {
      const errors: ParseError[] = []
      const json = text.startsWith('"') ? `{${text}}` : text
      const part = language === 'yaml' ? parseYaml(text) : parseJsonc(json, errors, { allowTrailingComma: true })
      expect(errors, place).toEqual([])
      writeFileSync(
        join(this.cwd, 'snippet.json'),
        JSON.stringify(part.chapters ? part : { ...SMALLEST_SCENARIO, ...part }),
      )
    }
    const args = ['check', file ?? 'snippet.json', ...this.plugins]
    return this.run('warclock', args, [quoted?.text.startsWith('error:') ? 2 : 0], place)
  }

  private async runCommands({ place, text }: Block, quoted?: Block) {
    let output = ''
    for (const written of text.split('\n').filter((line) => /^[^#]/.test(line))) {
      const what = `${place}: ${written}`
      const line = written.replace(/\s+#.*$/, '').replace(/^npx warclock/, 'warclock')
      const [program, ...words] = line.split(' ')
      if (program === 'npm' || program === 'npx') expectProjectCommand(words, what)
      else if (line.startsWith('warclock sandbox')) await this.serve(line, what)
      else {
        const command = quoted ? line : cutDown(line)
        const said = /# .*exits with (\d+)/.exec(written)?.[1] ?? (quoted?.text.startsWith('error:') ? 2 : 0)
        // A few battles settle no expectation.
        const statuses = !quoted && line.includes('--expect') ? [0, 1] : [Number(said)]
        output += await this.run('bash', ['-o', 'pipefail', '-c', command], statuses, what)
      }
    }
    return output
  }

  /** Redis, a worker and a study, with the page's server swapped for one on the loopback. */
  private async runCluster({ place, text }: Block) {
    const [server, worker, study] = text.split('\n').map((line) => line.replace(/\s+#.*$/, ''))
    const redis = await startRedis(server.split(' ').slice(1))
    const local = (line: string) => line.replace(/@\S+/, `@127.0.0.1:${redis.port}`)
    const working = this.start('bash', ['-c', `exec ${local(worker)} --workers 1`])
    try {
      const ending = finished(working).then(({ stderr }) => Promise.reject(new Error(`${place}: ${stderr}`)))
      return await Promise.race([ending, this.run('bash', ['-c', `exec ${cutDown(local(study))}`], [0], place)])
    } finally {
      working.kill('SIGKILL')
      await redis.stop()
    }
  }

  private async serve(line: string, what: string) {
    const server = this.start('bash', ['-c', `exec ${line} --port 0`])
    server.stdout.once('data', () => server.kill())
    const { stdout, stderr } = await finished(server)
    expect(stdout, `${what}\n${stderr}`).toMatch(/^http:\/\/127\.0\.0\.1:\d+\//)
  }
}

/** The project's own scripts are run by CI, not from here, so what they name only has to exist. */
function expectProjectCommand([verb, name]: string[], what: string) {
  if (verb === 'tsx') return expect(existsSync(join(ROOT, name)), what).toBe(true)
  expect(Object.keys(MANIFEST.scripts), what).toContain(verb === 'run' ? name : verb)
}
