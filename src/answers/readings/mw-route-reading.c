#include "answers/readings/mw-route-reading.h"

MwRouteReading
mw_route_reading_new (MwKey *key, MwAnswerKind kind, guint64 line)
{
  MwRouteReading reading = { mw_walk_new (key, kind), .said = { MW_N_DIRECTIONS, MW_N_DIRECTIONS },
                             .onward = MW_N_DIRECTIONS };

  reading.walk.line = line;
  return reading;
}

char *
mw_route_reading_describe (const MwRouteReading *reading)
{
  const MwWalk *walk = &reading->walk;
  gboolean has_cells = walk->finding.kind == MW_KIND_CELLS;
  g_autofree char *facing =
      g_strdup_printf (_ ("facing %s at first"), mw_direction_get_name (reading->first_facing));
  const char *parts[] = {
    !has_cells        ? NULL
    : walk->base == 0 ? _ ("counting from 0")
                      : _ ("counting from 1"),
    !has_cells       ? NULL
    : reading->is_xy ? _ ("columns first")
                     : _ ("rows first"),
    reading->is_upward ? _ ("rows from the bottom") : NULL,
    reading->is_numbered ? _ ("each cell after its number") : NULL,
    walk->finding.kind == MW_KIND_TURNS ? facing : NULL,
    walk->stride == 2 ? _ ("from room to room")
    : has_cells       ? NULL
                      : _ ("from cell to cell"),
    walk->is_reversed ? _ ("from the goal back to the start") : NULL,
    reading->omits_start ? _ ("the start left out") : NULL,
  };
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", parts[i]);
  return g_string_free (text, FALSE);
}
