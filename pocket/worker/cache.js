/** The cache that holds the site, for the folder that the site is in. @param {string} site */
export const cacheName = (site) => `rickety-kate ${site}`;
