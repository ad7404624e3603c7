// Browsers refuse module scripts on a page opened from the disk. So the sandbox is built as CommonJS chunks,
// each wrapped as a classic script, and `import()` of a chunk adds a script element.
import type { Plugin, Rolldown } from 'vite'

/** What the bundler makes of `import()`. */
const DYNAMIC_IMPORT = /Promise\.resolve\(\)\.then\(\(\)=>require\((["`]\.\/[^"`]+["`])\)\)/g

/** Follows the entry chunk. `needs` lists, for each chunk, the files that must have arrived before it runs. */
function loader(entry: string, needs: Readonly<Record<string, readonly string[]>>): string {
  return `{
  const [needs, folder, made, asked] = [${JSON.stringify(needs)}, document.currentScript.src, {}, {}]
  const request = (name) => warclockChunks[name] ?? (asked[name] ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: new URL(name, folder), onload: resolve })
    script.onerror = () => {
      delete asked[name]
      reject(new Error(script.src + ' could not be fetched'))
    }
    document.head.append(script)
  }))
  const require = (name) => {
    if (!made[name]) warclockChunks[name](require, (made[name] = {}), load)
    return made[name]
  }
  const load = (name) => Promise.all(needs[name].map(request)).then(() => require(name))
  load(${JSON.stringify(entry)})
}`
}

function nameOf(file: string): string {
  return `./${file.slice(file.lastIndexOf('/') + 1)}`
}

function wrapChunks(bundle: Rolldown.OutputBundle): void {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
  const needs: Record<string, string[]> = {}
  for (const chunk of chunks) {
    const needed = new Set([chunk])
    for (const { imports } of needed)
      for (const other of chunks) if (imports.includes(other.fileName)) needed.add(other)
    needs[nameOf(chunk.fileName)] = [...needed].map(({ fileName }) => nameOf(fileName))
  }
  for (const chunk of chunks) {
    const name = nameOf(chunk.fileName)
    const code = chunk.code.replace(DYNAMIC_IMPORT, 'loadChunk($1)')
    for (const [, file] of code.matchAll(/\brequire\(["`](\.\/[^"`]+)["`]\)/g))
      if (file in needs && !needs[name].includes(file)) throw new Error(`${name} imports ${file} in an unknown way`)
    chunk.code = `(self.warclockChunks??={})[${JSON.stringify(name)}]=function(require,exports,loadChunk){"use strict";${code}\n};`
    if (chunk.isEntry) chunk.code += loader(name, needs)
  }
}

export const classicScripts: Plugin = {
  name: 'classic-scripts',
  apply: 'build',
  config: () => ({
    build: {
      modulePreload: false,
      rolldownOptions: { output: { format: 'cjs', exports: 'named' }, transform: { define: { 'import.meta': '{}' } } },
    },
  }),
  generateBundle: { order: 'post', handler: (_, bundle): void => wrapChunks(bundle) },
  transformIndexHtml: {
    order: 'post',
    handler: (html: string): string => html.replaceAll('type="module"', 'defer').replaceAll(' crossorigin', ''),
  },
}
