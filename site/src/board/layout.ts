// Where everything lies on a table of a given size, in pixels.

/** A card's top left corner, and its size against the pyramid's cards. */
export interface Spot {
  x: number;
  y: number;
  scale: number;
  /** Seen edge on, so that a card turns over as it leaves. */
  edgeOn?: boolean;
}

export interface Layout {
  cardWidth: number;
  pyramid: Spot[];
  stock: Spot;
  /** Where the stock's cards wait. */
  undrawn: Spot;
  waste: Spot;
  /** Where the two cards under the waste's top one lie, if it is fanned. */
  fan: Spot[];
  removed: Spot;
  /** The stock's button. It is the stock itself, unless the top card there is in play. */
  draw: Spot;
}

/** What the rules and the player's options ask of a layout. */
export interface Manner {
  stockFaceUp?: boolean;
  fanWaste?: boolean;
  /** The side that the stock is on. */
  hand?: "left" | "right";
  /** Nothing on it is pressed, so nothing need be a finger wide. */
  isPicture?: boolean;
}

type Plan = Omit<Layout, "undrawn" | "fan">;

const aspect = 1.4;
/** From one card to the next in a row, in card widths. */
const pitch = 1.06;
const span = 6 * pitch + 1;
/** From one row to the next, in card heights. The least leaves rank and suit in view. */
const [leastStep, mostStep] = [0.42, 0.66];
const pileGap = 0.2;
/** How much of each fanned card shows, in card widths: enough for its rank. */
const fanStep = 0.46;
const widestCard = 150;
/** The least size of a button for a finger, in pixels, with one to spare for rounding. */
const fingerWidth = 45;

const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** The size of the button beside a stock that is face up, in card widths. */
const knobScale = (cardWidth: number, usual: number, { isPicture }: Manner) =>
  isPicture ? usual : Math.max(usual, fingerWidth / cardWidth);

export function layOut(width: number, height: number, manner: Manner = {}): Layout {
  const fitting = (heights: number) => Math.floor(Math.min(width / span, height / (aspect * heights), widestCard));
  const stacked = fitting(2 + 6 * leastStep + pileGap);
  const cornered = fitting(1 + 6 * (leastStep + 0.03));
  const fanWidth = manner.fanWaste ? 2 * fanStep : 0;
  const fromLeft =
    stacked >= 0.9 * cornered
      ? pilesBelow(width, height, stacked, manner, fanWidth)
      : pilesInCorners(width, height, cornered, manner, fanWidth);
  const plan = manner.hand === "right" ? mirrored(fromLeft, width, fanWidth) : fromLeft;
  const { stock, waste, cardWidth } = plan;
  const onEdge = { ...stock, x: stock.x + (stock.scale * cardWidth) / 2, edgeOn: true };
  const fan = [1, 2].map((depth) => ({ ...waste, x: waste.x - depth * fanStep * waste.scale * cardWidth }));
  return { ...plan, undrawn: manner.stockFaceUp ? stock : onEdge, fan: manner.fanWaste ? fan : [] };
}

/** The piles change sides. A fan still opens to the left, where each card's rank is. */
function mirrored(plan: Plan, width: number, fanWidth: number): Plan {
  const flip = (spot: Spot, fanned = 0) => ({
    ...spot,
    x: width - spot.x - (1 - fanned) * spot.scale * plan.cardWidth,
  });
  const { stock, draw, waste, removed } = plan;
  return { ...plan, stock: flip(stock), draw: flip(draw), waste: flip(waste, fanWidth), removed: flip(removed) };
}

function pyramidSpots(width: number, cardWidth: number, top: number, step: number): Spot[] {
  return Array.from({ length: 7 }, (_, row) =>
    Array.from({ length: row + 1 }, (_, column) => ({
      x: (width - cardWidth) / 2 + (column - row / 2) * pitch * cardWidth,
      y: top + row * step * aspect * cardWidth,
      scale: 1,
    })),
  ).flat();
}

/** Spare height goes to showing more of each row, and to larger piles under the thumb. */
function pilesBelow(width: number, height: number, cardWidth: number, manner: Manner, fan: number): Plan {
  const { stockFaceUp } = manner;
  const cardHeight = aspect * cardWidth;
  const spare = height / cardHeight - (2 + 6 * leastStep + pileGap);
  const step = clamp(leastStep + spare / 10, leastStep, mostStep);
  const knob = knobScale(cardWidth, 0.8, manner);
  const between = stockFaceUp ? knob + 0.4 : 0.3;
  const scale = Math.min(clamp(1 + spare / 5, 1, 1.5), (span - between - 0.9) / (3 + fan));
  const gap = clamp(pileGap + spare / 10, pileGap, 0.5);
  const top = (height - (1 + 6 * step + gap + scale) * cardHeight) / 2;
  const y = top + (1 + 6 * step + gap) * cardHeight;
  const at = (widths: number): Spot => ({ x: width / 2 + widths * cardWidth, y, scale });
  const half = ((3 + fan) * scale + between + 0.9) / 2;
  const stock = at(-half);
  const knobSpot = { x: at(scale + 0.2 - half).x, y: y + (scale * cardHeight - knob * cardWidth) / 2, scale: knob };
  const piles = { stock, waste: at((1 + fan) * scale + between - half), removed: at(half - scale) };
  return {
    cardWidth,
    pyramid: pyramidSpots(width, cardWidth, top, step),
    ...piles,
    draw: stockFaceUp ? knobSpot : stock,
  };
}

function pilesInCorners(width: number, height: number, cardWidth: number, manner: Manner, fan: number): Plan {
  const { stockFaceUp } = manner;
  const cardHeight = aspect * cardWidth;
  const step = clamp((height / cardHeight - 1) / 6, leastStep, 0.56);
  const y = (height - (1 + 6 * step) * cardHeight) / 2;
  const x = Math.max(0, (width - (span + 0.8) * cardWidth) / 2);
  // A fan fits beside the apex only with smaller cards.
  const stock = { x, y, scale: fan ? 0.84 : 1 };
  const piles = {
    stock,
    waste: { ...stock, x: x + (pitch + fan) * stock.scale * cardWidth },
    removed: { ...stock, x: width - x - stock.scale * cardWidth },
  };
  const knob = knobScale(cardWidth, 0.6, manner);
  const knobSpot = { x: x + Math.max(0, (1 - knob) / 2) * cardWidth, y: y + 1.07 * cardHeight, scale: knob };
  return {
    cardWidth,
    pyramid: pyramidSpots(width, cardWidth, y, step),
    ...piles,
    draw: stockFaceUp ? knobSpot : stock,
  };
}
