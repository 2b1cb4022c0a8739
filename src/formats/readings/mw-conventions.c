#include "formats/readings/mw-conventions.h"

#include "formats/drawings/mw-strokes.h"

#define USUAL_STARTS "SAP"
#define USUAL_GOALS "EGFB"

/* Berkeley's layouts have ghosts and capsules on the floor, and their dots are the goals. */
#define PACMAN_FLOORS "GO1234"

/* With more, E is more likely empty, and B blocked. */
#define MAX_GOALS 4

static const struct
{
  MwMeaning meaning;
  MwUsage usage;
  const char *characters;
} usages[] = {
  { MW_MEANING_WALL, MW_USAGE_PLAIN, "#X█▓■◼⬛🧱" },
  { MW_MEANING_WALL, MW_USAGE_USUAL, "%@W|▒🟫🌲🌳" },
  { MW_MEANING_WALL, MW_USAGE_COMMON, "1*" },
  { MW_MEANING_WALL, MW_USAGE_SEEN, "+=HB" },
  { MW_MEANING_FLOOR, MW_USAGE_PLAIN, ". " },
  { MW_MEANING_FLOOR, MW_USAGE_USUAL, "-·░□◻⬜" },
  { MW_MEANING_FLOOR, MW_USAGE_COMMON, "0_" },
  { MW_MEANING_FLOOR, MW_USAGE_SEEN, "OEFP" },
  { MW_MEANING_START, MW_USAGE_USUAL, USUAL_STARTS "🟢🟩🐭🐁🚶🏃🙂😀🤖🚗" },
  { MW_MEANING_START, MW_USAGE_COMMON, "IMRO@EBDX" },
  { MW_MEANING_GOAL, MW_USAGE_PLAIN, "G" },
  { MW_MEANING_GOAL, MW_USAGE_USUAL, USUAL_GOALS "🔴🟥🏁🧀🚩🎯🏆⭐🏠🚪" },
  { MW_MEANING_GOAL, MW_USAGE_COMMON, "TDXYZCQ$*S" },
};

/* The words that names are made of, with a space before and after each. */
static const struct
{
  MwNameRole role;
  const char *words;
} vocabulary[] = {
  { { MW_MEANING_WALL },
    " wall block blocked barrier obstacle mur muro muur pared parede wand mauer 墙 障碍 " },
  { { MW_MEANING_FLOOR },
    " open floor path empty free space road passage passable walkable corridor way camino caminho chemin "
    "libre livre vide weg 通路 路 " },
  { { MW_MEANING_START },
    " start starting source src entrance entry begin init initial origin player agent inicio origem entrada "
    "depart entree eingang 起点 入口 " },
  { { MW_MEANING_GOAL },
    " goal end ending exit finish final target destination dest dst fin fim meta destino salida saida sortie "
    "arrivee ziel ausgang 终点 出口 " },
  { { .axis = 'r' }, " row r " },
  { { .axis = 'c' }, " column col c " },
  { { .axis = 'x' }, " x " },
  { { .axis = 'y' }, " y " },
  { { MW_MEANING_START, 'x' }, " sx " },
  { { MW_MEANING_START, 'y' }, " sy " },
  { { MW_MEANING_GOAL, 'x' }, " ex gx " },
  { { MW_MEANING_GOAL, 'y' }, " ey gy " },
  { { .side = 'n' }, " north top up n " },
  { { .side = 'e' }, " east right e " },
  { { .side = 's' }, " south bottom down " },
  { { .side = 'w' }, " west left w " },
  { { .list = 's' }, " segments lines " },
  { { MW_MEANING_WALL, .list = 's' }, " walls " },
  { { .list = 'o' }, " obstacles blocks barriers " },
  { { .list = 'e' }, " edges links connections neighbours neighbors adjacency " },
  { { .is_size = TRUE }, " size rows columns cols width height dimensions " },
  { { 0 },
    " maze pos position point cell node tile char symbol value location loc coord coords set has is s " },
};

static gboolean
has (const MwCensus *census, gunichar character)
{
  return mw_census_find (census, mw_symbol_for_character (character)) != MW_NO_KIND;
}

gboolean
mw_convention_is_pacman (const MwCensus *census)
{
  g_return_val_if_fail (census != NULL, FALSE);

  return has (census, '%') && has (census, 'P') && has (census, '.')
         && (has (census, ' ') || !(has (census, 'G') || has (census, 'E')));
}

gboolean
mw_convention_is_in_family (const MwCensus *census, int kind, MwMeaning meaning)
{
  g_return_val_if_fail (census != NULL && kind < census->n_kinds, FALSE);

  MwSymbol symbol = census->kinds[kind].symbol;
  gunichar character = mw_symbol_get_character (symbol);

  if (meaning == MW_MEANING_FLOOR)
    return mw_symbol_is_in (symbol, PACMAN_FLOORS) && mw_convention_is_pacman (census);
  /* A dash is floor, unless there are bars too. */
  return meaning == MW_MEANING_WALL && (mw_stroke_get_arms (character) != 0 || character == '_')
         && (character >= 0x80 || (has (census, '|') && (has (census, '-') || has (census, '_'))));
}

MwUsage
mw_convention_get_usage (const MwCensus *census, int index, MwMeaning meaning)
{
  g_return_val_if_fail (census != NULL && index < census->n_kinds, MW_USAGE_NONE);

  const MwSymbolKind *kind = &census->kinds[index];
  gboolean is_dot = mw_symbol_is_in (kind->symbol, ".") && mw_convention_is_pacman (census);

  if (is_dot)
    return meaning == MW_MEANING_GOAL ? MW_USAGE_PLAIN : MW_USAGE_NONE;
  for (MwMeaning family = MW_MEANING_WALL; family <= MW_MEANING_FLOOR; family++)
    if (mw_convention_is_in_family (census, index, family))
      return meaning == family ? MW_USAGE_PLAIN : MW_USAGE_NONE;
  if (kind->symbol == MW_SYMBOL_INFINITY || mw_symbol_get_sort (kind->symbol) == MW_SORT_NEGATIVE
      || kind->symbol == mw_symbol_read ("[]", 2))
    return meaning == MW_MEANING_WALL ? MW_USAGE_PLAIN : MW_USAGE_NONE;
  if (mw_symbol_get_sort (kind->symbol) == MW_SORT_WORD)
    {
      g_autofree char *name = mw_kind_dup_name (kind);

      return mw_convention_read_name (strrchr (name, ':') != NULL ? strrchr (name, ':') + 1 : name).meaning
                     == meaning
                 ? MW_USAGE_PLAIN
                 : MW_USAGE_NONE;
    }
  if (meaning == MW_MEANING_GOAL && kind->count > MAX_GOALS && !mw_symbol_is_in (kind->symbol, "G")
      && 16 * kind->count > census->n_cells)
    return MW_USAGE_NONE;
  for (gsize i = 0; i < G_N_ELEMENTS (usages); i++)
    if (usages[i].meaning == meaning && mw_symbol_is_in (kind->symbol, usages[i].characters))
      return usages[i].usage;
  return MW_USAGE_NONE;
}

void
mw_convention_define_marks (MwLegend *legend)
{
  g_return_if_fail (legend != NULL);

  mw_legend_define_all (legend, USUAL_STARTS, MW_MEANING_START);
  mw_legend_define_all (legend, USUAL_GOALS, MW_MEANING_GOAL);
}

/* The length of the longest word that @text begins with, and its row of the vocabulary. */
static gsize
find_word (const char *text, gsize length, gsize *row)
{
  gsize longest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    for (const char *word = vocabulary[i].words + 1, *end; (end = strchr (word, ' ')) != NULL; word = end + 1)
      if (*word == g_ascii_tolower (*text) && (gsize) (end - word) > longest && (gsize) (end - word) <= length
          && g_ascii_strncasecmp (text, word, end - word) == 0)
        {
          longest = end - word;
          *row = i;
        }
  return longest;
}

static MwNameRole
read_words (const char *text, gsize length)
{
  MwNameRole role = { 0 };

  /* On its own it is a side; after a word it makes that plural. */
  if (length == 1 && g_ascii_tolower (*text) == 's')
    return (MwNameRole){ .side = 's' };
  for (gsize at = 0, row = 0, word; at < length; at += word)
    {
      /* As in `start_row` and `start2`. */
      gboolean is_filler =
          text[at] == '_' || (g_ascii_isdigit (text[at]) && mw_meaning_is_end (role.meaning));

      word = is_filler ? 1 : find_word (text + at, length - at, &row);
      if (word == 0)
        return (MwNameRole){ 0 };

      const MwNameRole *part = &vocabulary[row].role;
      /* A starting block is a start. */
      role = is_filler ? role
                       : (MwNameRole){ MAX (role.meaning, part->meaning), MAX (role.axis, part->axis),
                                       MAX (role.side, part->side), MAX (role.list, part->list),
                                       role.is_size || part->is_size };
    }
  return role;
}

MwNameRole
mw_convention_read_name (const char *name)
{
  gsize length = mw_name_get_length (name);

  /* A sentence may end after it. */
  while (length > 0 && name[length - 1] == '.')
    length--;
  if (length == 0)
    return (MwNameRole){ 0 };

  /* In `self.start` the last part tells, and in `start.x` the last two. */
  const char *dot = memrchr (name, '.', length);
  MwNameRole role = dot != NULL ? read_words (dot + 1, name + length - dot - 1) : read_words (name, length);
  if (dot != NULL && role.axis != 0 && role.meaning == MW_MEANING_UNKNOWN)
    {
      const char *before = memrchr (name, '.', dot - name);

      role.meaning = before != NULL ? read_words (before + 1, dot - before - 1).meaning
                                    : read_words (name, dot - name).meaning;
    }
  return role;
}
