// Writes api.txt, the listing of the public API, so that any change to it shows in review.
// With --check, fails instead when the listing is out of date.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describeApi } from './api/describe-api.ts'
import { buildTypes } from './build/types.ts'
import { ROOT, scratchFolder } from './project.ts'

const LISTING: string = join(ROOT, 'api.txt')

function currentListing(): string {
  const folder = scratchFolder('api')
  try {
    buildTypes(folder)
    return `// The public API, generated from its types by \`npm run api\`.\n\n${describeApi(join(folder, 'types'))}`
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const listing: string = currentListing()
if (!process.argv.includes('--check')) writeFileSync(LISTING, listing)
else if (!existsSync(LISTING) || readFileSync(LISTING, 'utf8').replaceAll('\r\n', '\n') !== listing) {
  console.error('The public API has changed. Run `npm run api`, review api.txt and commit it.')
  process.exitCode = 1
}
