#include "formats/cells/mw-legend.h"

MwLegend
mw_legend_new (const char *walls, const char *floors)
{
  g_return_val_if_fail (walls != NULL && floors != NULL, MW_EMPTY_LEGEND);

  MwLegend legend = { .wall = mw_symbol_read (walls, 1), .floor = mw_symbol_read (floors, 1) };

  mw_legend_define_all (&legend, walls, MW_MEANING_WALL);
  mw_legend_define_all (&legend, floors, MW_MEANING_FLOOR);
  return legend;
}

void
mw_legend_define (MwLegend *legend, MwSymbol symbol, MwMeaning meaning)
{
  g_return_if_fail (legend != NULL);

  gunichar character = mw_symbol_get_character (symbol);
  int place = 0;

  while (place < legend->n_others && legend->others[place].symbol != symbol)
    place++;
  if (character > 0 && character < G_N_ELEMENTS (legend->ascii))
    legend->ascii[character] = meaning;
  else if (symbol != MW_NO_SYMBOL && place < MW_MAX_OTHER_SYMBOLS)
    {
      legend->others[place].symbol = symbol;
      legend->others[place].meaning = meaning;
      legend->n_others = MAX (legend->n_others, place + 1);
    }
}

void
mw_legend_define_all (MwLegend *legend, const char *characters, MwMeaning meaning)
{
  g_return_if_fail (legend != NULL && characters != NULL);

  for (const char *at = characters; *at != '\0'; at = g_utf8_next_char (at))
    mw_legend_define (legend, mw_symbol_for_character (g_utf8_get_char (at)), meaning);
}

gboolean
mw_legend_has (const MwLegend *legend, MwMeaning meaning)
{
  g_return_val_if_fail (legend != NULL, FALSE);

  for (int i = 0; i < legend->n_others; i++)
    if (legend->others[i].meaning == meaning)
      return TRUE;
  return memchr (legend->ascii, (int) meaning, sizeof legend->ascii) != NULL;
}

void
mw_legend_overlay (MwLegend *legend, const MwLegend *named)
{
  g_return_if_fail (legend != NULL && named != NULL);

  gboolean is_replaced[MW_N_MEANINGS];

  for (MwMeaning meaning = 0; meaning < MW_N_MEANINGS; meaning++)
    is_replaced[meaning] = meaning != MW_MEANING_FLOOR && mw_legend_has (named, meaning);
  /* To name the usual floor as the wall is to exchange the two. */
  if (named->wall != MW_NO_SYMBOL && named->wall == legend->floor)
    mw_legend_define (legend, legend->floor = legend->wall, MW_MEANING_FLOOR);
  if (named->wall != MW_NO_SYMBOL)
    legend->wall = named->wall;
  for (gsize i = 0; i < G_N_ELEMENTS (legend->ascii); i++)
    if (named->ascii[i] != MW_MEANING_UNKNOWN || is_replaced[legend->ascii[i]])
      legend->ascii[i] = named->ascii[i];
  for (int i = 0; i < named->n_others; i++)
    mw_legend_define (legend, named->others[i].symbol, named->others[i].meaning);
}

MwMeaning
mw_legend_look_up_other (const MwLegend *legend, MwSymbol symbol)
{
  for (int i = 0; i < legend->n_others; i++)
    if (legend->others[i].symbol == symbol)
      return legend->others[i].meaning;
  if (!legend->has_costs)
    return MW_MEANING_UNKNOWN;
  if (symbol == MW_SYMBOL_INFINITY || mw_symbol_get_sort (symbol) == MW_SORT_NEGATIVE)
    return MW_MEANING_WALL;
  return symbol > 0 && mw_symbol_is_number (symbol) ? MW_MEANING_COST : MW_MEANING_UNKNOWN;
}
