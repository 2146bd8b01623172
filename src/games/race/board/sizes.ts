// The board's measurements, in units of which it is 1,000 wide.

export const pictureWidth = 1000;
export const margin = 14;
/** The band above the track. With the tallest ground under it, the board is square. */
export const headerHeight = 68;
export const tallestGround = pictureWidth - headerHeight;

/** The smallest lettering whose capitals are 9 px high when the board is shown 330 px wide. */
export const legibleSize = 40;
export const legible = { size: legibleSize, weight: 'bold', align: 'center' } as const;
/** The radius of a disc that holds one such letter. */
export const roundelRadius = 24;
