// The manual as data: its pages, and their headings, links and code blocks.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import GithubSlugger from 'github-slugger'
import { marked } from 'marked'
import { ROOT } from '../../scripts/project.ts'

export interface Block {
  /** Its page and line, for a failure's message. */
  place: string
  language: string
  text: string
  /** The name in a comment on its first line, which makes it a file. */
  file?: string
  /** The word after the language, as in "text output" or "sh unchecked". */
  mark?: string
}

export interface Page {
  path: string
  anchors: string[]
  links: string[]
  blocks: Block[]
}

const FILE_COMMENT = /^(?:\/\/|#|<!--) ([\w-]+\.\w+)(?: -->)?\n/

function readPage(path: string): Page {
  const source = readFileSync(join(ROOT, path), 'utf8')
  const page: Page = { path, anchors: [], links: [], blocks: [] }
  const slugger = new GithubSlugger()
  let offset = 0
  marked.walkTokens(marked.lexer(source), (token) => {
    if (token.type === 'heading') page.anchors.push(slugger.slug(token.text))
    if (token.type === 'link' || token.type === 'image') page.links.push(token.href)
    if (token.type !== 'code') return
    offset = source.indexOf(token.raw.split('\n', 1)[0], offset)
    const place = `${path}:${source.slice(0, offset).split('\n').length}`
    const [language, mark] = (token.lang || 'text').split(' ')
    page.blocks.push({ place, language, mark, text: token.text, file: FILE_COMMENT.exec(token.text)?.[1] })
    offset += token.raw.trimEnd().length
  })
  return page
}

const names = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'))

export const PAGES = ['README.md', ...names.map((name) => `docs/${name}`)].map(readPage)
