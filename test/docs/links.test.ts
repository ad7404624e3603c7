import { existsSync } from 'node:fs'
import { join, posix } from 'node:path'
import { expect, test } from 'vitest'
import { ROOT } from '../../scripts/project.ts'
import { PAGES } from './manual.ts'

function resolves(from: string, link: string) {
  const [file, anchor] = link.split('#')
  const path = file ? posix.join(posix.dirname(from), file) : from
  if (anchor === undefined) return existsSync(join(ROOT, path))
  return PAGES.some((page) => page.path === path && page.anchors.includes(anchor))
}

test('every relative link and anchor resolves', () => {
  const links = PAGES.flatMap(({ path, links }) => links.map((link) => [path, link]))
  expect(links.length).toBeGreaterThan(PAGES.length)
  expect(links.filter(([path, link]) => !/^https?:/.test(link) && !resolves(path, link))).toEqual([])
})

test('the README links to every page', () => {
  const [readme, ...pages] = PAGES
  expect(pages.map(({ path }) => path).filter((path) => !readme.links.includes(path))).toEqual([])
})
