import { type Browser, launch } from 'puppeteer-core'
import { FIREFOX, pathOf } from '../../scripts/programs.ts'

// With no names resolved and no proxy, nothing but 127.0.0.1 and the disk can be reached.
const NO_BACKGROUND_TRAFFIC = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.update.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'app.normandy.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
}

/** A headless Firefox, driven over WebDriver BiDi, which the caller closes. */
export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath: pathOf(FIREFOX),
    extraPrefsFirefox: NO_BACKGROUND_TRAFFIC,
    defaultViewport: { width: 1280, height: 720 },
    timeout: 120_000,
  })
}
