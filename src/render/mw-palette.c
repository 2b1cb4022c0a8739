#include "render/mw-palette.h"

/* The marks are in the order of MwMark: none, filled, dead end, visited twice over, frontier twice over,
 * path. */
static const MwPalette palettes[2][2] = {
  {
      {
          .wall = 0x353a4a,
          .fills = { 0xffffff, 0xd8d6d3, 0xececea, 0xdff2ee, 0xf3e6f6, 0xffe49a, 0xf9c9e0, 0xdbeafc },
          .inks = { 0xffffff, 0x6c6a70, 0x7a797e, 0x2f8578, 0x9655a8, 0x8a5a00, 0xa8296b, 0x2776db },
          .shade = 0xfdebc8,
          .costly = 0xc9a26b,
          .text = 0x23262f,
          .start = 0x1f8a55,
          .goal = 0x8a3ba3,
          .current = 0xd45500,
          .fault = 0xc01c28,
      },
      {
          .wall = 0x000000,
          .fills = { 0xffffff, 0xd0d0d0, 0xebebeb, 0xd5f2ec, 0xf3e0f7, 0xffdf80, 0xf9c0dc, 0xd3e6fd },
          .inks = { 0xffffff, 0x303030, 0x404040, 0x005a4c, 0x611f75, 0x4f3300, 0x730040, 0x0045a8 },
          .shade = 0xffe7b8,
          .costly = 0xc9a26b,
          .text = 0x000000,
          .start = 0x005c2e,
          .goal = 0x5e1077,
          .current = 0xa33c00,
          .fault = 0x990010,
      },
  },
  {
      {
          .wall = 0x6b748c,
          .fills = { 0x191b22, 0x3a3c44, 0x292b32, 0x17332f, 0x33233a, 0x54430f, 0x5a2240, 0x1b3252 },
          .inks = { 0x191b22, 0xa3a3ab, 0x94949c, 0x55bfae, 0xc792d6, 0xf8d45c, 0xf799c8, 0x6aaaf5 },
          .shade = 0x45351a,
          .costly = 0x6b4c22,
          .text = 0xeceef4,
          .start = 0x4fd68c,
          .goal = 0xdb97f0,
          .current = 0xff9a42,
          .fault = 0xff7b72,
      },
      {
          .wall = 0xc8cedd,
          .fills = { 0x000000, 0x383838, 0x222222, 0x0a2e29, 0x2e1a36, 0x4d3b00, 0x521637, 0x0c2950 },
          .inks = { 0x000000, 0xe0e0e0, 0xd0d0d0, 0x80f0dc, 0xebbcf7, 0xffe680, 0xffb8dc, 0x94c6ff },
          .shade = 0x402e0c,
          .costly = 0x6b4c22,
          .text = 0xffffff,
          .start = 0x70f5aa,
          .goal = 0xeeb5ff,
          .current = 0xffb066,
          .fault = 0xff9c94,
      },
  },
};

const MwPalette *
mw_palette_get (gboolean is_dark, gboolean has_high_contrast)
{
  return &palettes[is_dark != FALSE][has_high_contrast != FALSE];
}
