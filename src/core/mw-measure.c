#include "core/mw-measure.h"

#include <glib/gi18n.h>
#include <math.h>

double
mw_measure_moves (const MwMaze *maze, double moves)
{
  g_return_val_if_fail (maze != NULL, 0);

  return maze->has_rooms ? moves / 2 : moves;
}

MwCount
mw_measure_whole_moves (const MwMaze *maze, MwCount moves)
{
  return (MwCount) mw_measure_moves (maze, (double) moves);
}

double
mw_measure_cost (const MwMaze *maze, MwCost cost)
{
  return mw_measure_moves (maze, mw_scale_to_double (mw_scale_for_maze (maze), cost));
}

double
mw_measure_turn_cost (const MwMaze *maze, MwTurning turning)
{
  return mw_measure_moves (maze, turning.hundredths / 100.0);
}

static char *
to_string (double value)
{
  int decimals = value == floor (value) ? 0 : 2 * value == floor (2 * value) ? 1 : 2;

  return g_strdup_printf ("%.*f", decimals, value);
}

char *
mw_measure_moves_to_string (const MwMaze *maze, MwCount moves)
{
  return to_string (mw_measure_moves (maze, (double) moves));
}

char *
mw_measure_cost_to_string (const MwMaze *maze, MwCost cost)
{
  return to_string (mw_measure_cost (maze, cost));
}

char *
mw_measure_turns_to_string (MwCount degrees)
{
  return to_string ((double) degrees / MW_RIGHT_ANGLE);
}

char *
mw_measure_describe_moves (const MwMaze *maze, MwCount moves)
{
  g_autofree char *number = mw_measure_moves_to_string (maze, moves);

  return g_strdup_printf (ngettext ("%s move", "%s moves", g_str_equal (number, "1") ? 1 : MAX (moves, 2)),
                          number);
}
