// Writes the files that are made from the scenario schema and the built-in content.
import { writeFileSync } from 'node:fs'
import { generatedFiles } from './reference/generated-files.ts'

for (const [path, text] of Object.entries(generatedFiles())) {
  writeFileSync(new URL(`../${path}`, import.meta.url), text)
  console.log(`Wrote ${path}`)
}
