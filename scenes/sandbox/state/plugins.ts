// The plugins that `warclock sandbox --plugin` serves. Only its page names any: a link, a save or a dropped file cannot.
import { checkPlugins, type Plugin, PluginError } from '../../../src/index.ts'

/** The page's own, for every scenario that it reads and every battle that it makes. Set once, before either. */
export const withPlugins: { plugins: readonly Plugin[] } = { plugins: [] }

export function pluginAddresses(): string[] {
  const marks = document.querySelectorAll<HTMLMetaElement>('meta[name="warclock-plugin"]')
  return Array.from(marks, ({ content }) => new URL(content, location.href).href)
}

export function pluginFileOf(address: string): string {
  return decodeURIComponent(address.slice(address.lastIndexOf('/') + 1))
}

async function importPlugin(address: string): Promise<unknown> {
  try {
    return (await import(/* @vite-ignore */ address)).default
  } catch (cause) {
    throw new PluginError(
      pluginFileOf(address),
      `cannot be loaded in a browser, where it must be one file with no imports: ${cause}`,
    )
  }
}

export async function importPlugins(addresses: readonly string[]): Promise<Plugin[]> {
  return checkPlugins(await Promise.all(addresses.map(importPlugin)))
}
