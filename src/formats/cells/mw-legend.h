/* What the symbols of a maze mean. */
#pragma once

#include "core/mw-meaning.h"
#include "formats/cells/mw-symbol.h"

/* Of the symbols that are not ASCII characters. */
#define MW_MAX_OTHER_SYMBOLS 96

typedef struct
{
  guint8 ascii[128]; /* MwMeaning, by the character in upper case */
  struct
  {
    MwSymbol symbol;
    MwMeaning meaning;
  } others[MW_MAX_OTHER_SYMBOLS];
  int n_others;
  gboolean has_costs; /* a number with no meaning of its own is a cost, or wall if it is negative */
  MwSymbol wall;      /* the usual wall and floor: long stretches of these are read many at a time */
  MwSymbol floor;
} MwLegend;

#define MW_EMPTY_LEGEND ((MwLegend){ .wall = MW_NO_SYMBOL, .floor = MW_NO_SYMBOL })

/* A legend of the characters in @walls and @floors. The first of each is the usual one. */
MwLegend mw_legend_new (const char *walls, const char *floors);

/* MW_NO_SYMBOL is ignored. */
void mw_legend_define (MwLegend *legend, MwSymbol symbol, MwMeaning meaning);
void mw_legend_define_all (MwLegend *legend, const char *characters, MwMeaning meaning);

/* Adds the meanings that the user has @named. They replace the legend's own wall and marks. */
void mw_legend_overlay (MwLegend *legend, const MwLegend *named);

/* Whether any symbol has been given @meaning. */
gboolean mw_legend_has (const MwLegend *legend, MwMeaning meaning);

MwMeaning mw_legend_look_up_other (const MwLegend *legend, MwSymbol symbol);

static inline MwMeaning
mw_legend_look_up (const MwLegend *legend, MwSymbol symbol)
{
  gunichar character = mw_symbol_get_character (symbol);

  if (character > 0 && character < G_N_ELEMENTS (legend->ascii)
      && legend->ascii[character] != MW_MEANING_UNKNOWN)
    return legend->ascii[character];
  return mw_legend_look_up_other (legend, symbol);
}
