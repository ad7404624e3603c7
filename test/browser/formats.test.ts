import { deflateSync, gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { tmx } from '../formats/tiled-maps.ts'
import { launchChromium } from './chromium.ts'

const layer = (compression: string, data: string) =>
  `<layer><data encoding="base64" compression="${compression}">${data}</data></layer>`
const bytes = (cells: number[]) => Buffer.from(new Uint32Array(cells).buffer)

test('a browser reads YAML, a Windows-1252 roster and every compression', async () => {
  const layers = [
    // The cells 1,2,3,0,2,1.
    layer('zstd', 'KLUv/SQYwQAAAQAAAAIAAAADAAAAAAAAAAIAAIABAAAAxAtW6Q=='),
    layer('zlib', deflateSync(bytes([0, 0, 0, 2, 0, 0])).toString('base64')),
    layer('gzip', gzipSync(bytes([0, 0, 0, 0, 0, 3])).toString('base64')),
  ]
  const files = {
    's.yaml': 'map: {tiled: maps/m.tmx}\nunits: r.csv',
    'm.tmx': tmx(layers.join('')),
    'r.csv': 'id;team;x;y\n\x80;Ally;0;0',
  }
  const { outputFiles } = await build({
    entryPoints: ['src/formats/index.ts'],
    bundle: true,
    globalName: 'formats',
    write: false,
  })
  const browser = await launchChromium()
  try {
    const page = await browser.newPage()
    await page.addScriptTag({ content: outputFiles[0].text })
    const result = await page.evaluate(`formats.readDroppedFiles(Object.entries(${JSON.stringify(files)}).map(
      ([name, text]) => new File([Uint8Array.from(text, (character) => character.charCodeAt(0))], name)))`)
    expect(result).toMatchObject({ scenario: { map: { rows: ['.F~', 'FF~'] }, units: [{ id: '€', team: 'ally' }] } })
  } finally {
    await browser.close()
  }
}, 60_000)
