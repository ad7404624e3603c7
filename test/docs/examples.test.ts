// docs/development.md says how a page's blocks are checked.
import { beforeAll, expect, test } from 'vitest'
import { PAGES } from './manual.ts'
import { installPackage, Reader } from './reader.ts'

let home = ''

beforeAll(() => {
  home = installPackage()
})

const withCode = PAGES.filter(({ blocks }) => blocks.some(({ language }) => language !== 'text'))

test.each(withCode.map(({ path, blocks }) => [path, blocks] as const))('the examples of %s work', async (_, blocks) => {
  const reader = new Reader(home)
  for (const [index, block] of blocks.entries()) {
    const next = blocks[index + 1]
    if (block.mark === undefined) await reader.follow(block, next?.mark === 'output' ? next : undefined)
  }
})

test('the only blocks left out are those that install the package, which check:package does', () => {
  const marked = PAGES.flatMap(({ path, blocks }) => blocks.map(({ mark }) => ({ path, mark })))
  expect(marked.filter(({ mark }) => mark !== undefined && mark !== 'output')).toEqual([
    { path: 'README.md', mark: 'unchecked' },
  ])
})

test('quoted output follows a block that is run', () => {
  const orphans = PAGES.flatMap(({ blocks }) =>
    blocks.filter(({ mark }, index) => {
      const before = blocks[index - 1]
      return mark === 'output' && (!before || before.mark !== undefined || before.language === 'text')
    }),
  )
  expect(orphans).toEqual([])
})

test('an example that fails, or whose output is misquoted, is caught', async () => {
  const reader = new Reader(home)
  const block = (language: string, text: string) => ({ place: 'page.md:1', language, text })
  const counting = block('js', "export {}\nconsole.log('1\\n2\\n3')")
  await reader.follow(counting, block('text', '1\n...\n3'))
  await expect(reader.follow(counting, block('text', '1\n3'))).rejects.toThrow('page.md:1')
  await expect(reader.follow(block('sh', 'warclock run nowhere.json | cat'))).rejects.toThrow('page.md:1')
  await expect(reader.follow(block('json', '{ "tuning": { "luck": 1 } }'))).rejects.toThrow('tuning.luck')
})
