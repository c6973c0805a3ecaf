/** Adds a live region to the page, and returns the function that speaks through it. */
export function createLiveRegion(): (text: string) => void {
  const region = document.createElement('div');
  region.className = 'offscreen';
  region.ariaLive = 'polite';
  region.ariaAtomic = 'true';
  document.body.append(region);
  // A new node each time, so that the same words are spoken again.
  return (text) => {
    region.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
  };
}
