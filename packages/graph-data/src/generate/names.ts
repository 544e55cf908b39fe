const words = (text: string): string[] => text.split(" ");

const PEOPLE = words(
  "ada ben cleo dev elif femi gus hana ivo jun kira leo mina noor omar pia quinn rosa sami tess uma vic wen xia yuri zoe " +
    "amir bea cyrus dara eli fay gita hugo ines jonas kofi lena milo nia otto priya ravi sofia theo una vera will yara zane",
);
const ADJECTIVES = words(
  "Silent Golden Broken Hidden Last Distant Burning Frozen Crimson Hollow Electric Wandering Paper Midnight Velvet Iron " +
    "Forgotten Restless Bitter Gentle Savage Lucky Secret Endless Northern Painted Sunken Wild Little Crooked Glass Amber " +
    "Patient Stolen Second Quiet Scarlet Borrowed Shining Lonely Copper Sleeping Narrow Winter Summer Strange Brave",
);
const NOUNS = words(
  "Harbour Garden Empire River Signal Orchard Mirror Voyage Kingdom Letter Horizon Station Promise Lantern Island Bridge " +
    "Carnival Compass Shadow Valley Engine Witness Feast Tower Tide Circus Frontier Melody Thief Road Planet Crown Forest " +
    "Stranger Machine Window Storm Dancer Desert Hotel Comet Alibi Meadow Raven Canyon Clock Sister Sailor Market Moon",
);
const TRAITS = words(
  "drama comedy thriller romance action adventure mystery fantasy crime sci-fi horror family animated historical musical " +
    "war western documentary sports biography dark feel-good slow-burn witty epic gritty surreal satirical heist " +
    "coming-of-age space small-town road-trip courtroom dystopian spy seafaring political supernatural noir",
);

const SHOP_TAGS = words(
  "casual outdoor formal sporty vintage minimal streetwear travel warm lightweight waterproof organic recycled slim " +
    "relaxed striped hiking office party handmade breathable classic oversized floral cycling windproof beach checked packable gift",
);
export const BRANDS = words("Alder Brisa Corvo Dunmoor Elmira Fennick Galena Halden");
export const COLOURS = words("black white navy grey green red blue brown beige yellow");
/** With a usual price. */
export const PRODUCT_TYPES = (
  [
    ["jacket", 120, "wool leather denim nylon"],
    ["coat", 170, "wool cashmere nylon"],
    ["sweater", 65, "wool cashmere cotton"],
    ["shirt", 40, "cotton linen silk"],
    ["dress", 80, "cotton linen silk"],
    ["trousers", 60, "cotton linen denim wool"],
    ["boots", 130, "leather suede"],
    ["sneakers", 75, "leather suede canvas"],
    ["bag", 70, "leather canvas nylon"],
    ["scarf", 25, "wool cashmere silk"],
  ] as const
).map(([type, price, materials]) => ({ type, price, materials: words(materials) }));

/** The words in turn, then again with 2, 3, … after them. */
function numbered(list: readonly string[], index: number, separator: string): string {
  const round = Math.floor(index / list.length);
  return list[index % list.length] + (round > 0 ? `${separator}${round + 1}` : "");
}

export function userId(user: number): string {
  return numbered(PEOPLE, user, "");
}

export function attributeId(attribute: number): string {
  return numbered(TRAITS, attribute, "-");
}

export function shopTag(attribute: number): string {
  return numbered(SHOP_TAGS, attribute, "-");
}

export function lineName(item: number): string {
  return NOUNS[item % NOUNS.length];
}

/** A made-up film title, different for every item: the two lists' lengths have no common factor. */
export function itemName(item: number): string {
  const sequel = Math.floor(item / (ADJECTIVES.length * NOUNS.length));
  return `The ${ADJECTIVES[item % ADJECTIVES.length]} ${NOUNS[item % NOUNS.length]}${sequel > 0 ? ` ${sequel + 1}` : ""}`;
}
