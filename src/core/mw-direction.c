#include "core/mw-direction.h"

#include <glib/gi18n.h>

#include "core/mw-error.h"

static const struct
{
  const char *id;
  const char *joined; /* the name without its hyphen */
  const char *name;
} names[] = {
  { "N", "north", N_ ("north") }, { "NE", "northeast", N_ ("north-east") },
  { "E", "east", N_ ("east") },   { "SE", "southeast", N_ ("south-east") },
  { "S", "south", N_ ("south") }, { "SW", "southwest", N_ ("south-west") },
  { "W", "west", N_ ("west") },   { "NW", "northwest", N_ ("north-west") },
};

MwDirection
mw_direction_of (gint64 rows, gint64 columns)
{
  MwDirection direction = MW_NORTH;

  while (direction < MW_N_DIRECTIONS
         && (mw_direction_rows (direction) != rows || mw_direction_columns (direction) != columns))
    direction++;
  return direction;
}

const char *
mw_direction_get_id (MwDirection direction)
{
  return names[direction].id;
}

const char *
mw_direction_get_name (MwDirection direction)
{
  return _ (names[direction].name);
}

MwDirection
mw_direction_parse (const char *text)
{
  for (MwDirection direction = MW_NORTH; direction < MW_N_DIRECTIONS; direction++)
    if (g_ascii_strcasecmp (text, names[direction].id) == 0
        || g_ascii_strcasecmp (text, names[direction].joined) == 0
        || g_ascii_strcasecmp (text, names[direction].name) == 0)
      return direction;
  return MW_N_DIRECTIONS;
}

gboolean
mw_order_parse (MwOrder *order, const char *text, GError **error)
{
  g_return_val_if_fail (order != NULL, FALSE);

  g_auto (GStrv) words = g_strsplit_set (text, ",; ", -1);
  MwMoves unused = MW_MOVES_ALL;
  MwOrder parsed;
  guint count = 0;

  for (char **word = words; *word != NULL; word++)
    {
      if (**word == '\0')
        continue;

      MwDirection direction = mw_direction_parse (*word);
      if (direction == MW_N_DIRECTIONS)
        return mw_fail (error, MW_ERROR_INVALID, _ ("“%s” is not one of N, NE, E, SE, S, SW, W, NW"), *word);
      if (!mw_moves_has (unused, direction))
        return mw_fail (error, MW_ERROR_INVALID, _ ("the order names “%s” twice"), *word);
      unused &= ~(1u << direction);
      parsed.directions[count++] = direction;
    }
  while (unused != 0)
    parsed.directions[count++] = mw_moves_take (&unused);
  *order = parsed;
  return TRUE;
}
