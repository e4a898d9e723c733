/** Running speeds in u/s. CS2's come from its January 2024 game data (Lifeismana/CS2TXTTracking). */
export const WEAPONS = {
  knife: { name: "knife", speed: 250 },
  c4: { name: "C4", speed: 250, aliases: ["bomb"] },
  grenade: { name: "grenade", speed: 245, aliases: ["nade", "flash", "smoke", "he", "molotov"] },
  usp: { name: "USP", speed: 240, aliases: ["usp-s"] },
  pistol: {
    name: "pistol",
    speed: 240,
    aliases: ["glock", "p250", "p2000", "five-seven", "tec-9", "cz75", "dualies"],
  },
  mac10: { name: "MAC-10", speed: 240 },
  mp9: { name: "MP9", speed: 240 },
  bizon: { name: "Bizon", speed: 240, aliases: ["pp-bizon"] },
  mp5: { name: "MP5-SD", speed: 235 },
  deagle: { name: "Deagle", speed: 230, aliases: ["desert eagle", "deag"] },
  p90: { name: "P90", speed: 230 },
  ump: { name: "UMP-45", speed: 230 },
  scout: { name: "Scout", speed: 230, aliases: ["ssg", "ssg 08"] },
  m4: { name: "M4", speed: 225, aliases: ["m4a4", "m4a1", "m4a1-s"] },
  mag7: { name: "MAG-7", speed: 225 },
  famas: { name: "FAMAS", speed: 220 },
  mp7: { name: "MP7", speed: 220 },
  nova: { name: "Nova", speed: 220 },
  zeus: { name: "Zeus", speed: 220, aliases: ["taser"] },
  aug: { name: "AUG", speed: 220 },
  r8: { name: "R8", speed: 220, aliases: ["revolver"] },
  ak: { name: "AK-47", speed: 215 },
  galil: { name: "Galil", speed: 215 },
  xm1014: { name: "XM1014", speed: 215, aliases: ["xm"] },
  g3sg1: { name: "G3SG1", speed: 215 },
  scar20: { name: "SCAR-20", speed: 215, aliases: ["scar"] },
  sawedoff: { name: "Sawed-Off", speed: 210 },
  sg553: { name: "SG 553", speed: 210, aliases: ["sg", "krieg"] },
  awp: { name: "AWP", speed: 200 },
  m249: { name: "M249", speed: 195 },
  negev: { name: "Negev", speed: 150 },
} as const satisfies Record<string, Weapon>;

interface Weapon {
  readonly name: string;
  readonly speed: number;
  readonly aliases?: readonly string[];
}

export type WeaponId = keyof typeof WEAPONS;

export const CS2_WEAPON_SPEEDS = Object.fromEntries(
  Object.entries(WEAPONS).map(([id, { speed }]) => [id, speed]),
);
