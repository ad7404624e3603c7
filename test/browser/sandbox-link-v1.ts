/** The fragment of a share link of version 1. Such links are in people's hands: never change or remake this. */
export const LINK_V1 =
  'TVBLTgMxDL0K8jqKWgoI5QDdsUGsqLqwUmsmaj5DkqGtqkhcgzNwDG7CSbBnWkE2sV_i9_EZ3ikXlyKYpYJiKWJ2CcwZIgYCA6_p--vn47PcrF' +
  'PegYJAngS3HktxVhAc5H-X3Y7x8jZiJoZzOhQwG9B6rbnVfGDbFBwIhxSLjAxuT3LP0MtpEGKP0cp8cF1fwTwo6B3fjwsFNkvFRcbYTZPBzcYD' +
  'HsHctsb8Y3RVhM8w-RH_zFYJA3eDxxNl7pGJNgu12Ko5Cb_t46R4dSi_xV9TF6ZnOv4RUaRwuvKs1PIfzwEzrzBDk7S2F6tT2srOYqclxNPoqx' +
  'u8YyvmTt9fTGtW0KUiVz2vdLXk-UIk2rux7FnNplhz8tPu5iSGo8cRPT_Olgygg9Z-AQ'
