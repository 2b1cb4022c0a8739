#include "formats/common/mw-maze-file.h"

#include <glib/gi18n.h>

#include "core/mw-position.h"
#include "core/mw-text.h"
#include "solvers/mw-solvers.h"

static void
clear_maze (gpointer maze)
{
  mw_maze_clear (maze);
}

MwMazeFile *
mw_maze_file_new (const MwFormat *format)
{
  MwMazeFile *file = g_new0 (MwMazeFile, 1);

  file->format = format;
  file->mazes = g_array_new (FALSE, FALSE, sizeof (MwMaze));
  file->origins = g_array_new (FALSE, FALSE, sizeof (MwOrigins));
  g_array_set_clear_func (file->mazes, clear_maze);
  return file;
}

void
mw_maze_file_free (MwMazeFile *file)
{
  g_return_if_fail (file != NULL);

  g_array_unref (file->mazes);
  g_array_unref (file->origins);
  g_clear_pointer (&file->water, mw_grid_unref);
  g_clear_pointer (&file->original, mw_original_unref);
  g_free (file->wall_name);
  g_free (file);
}

void
mw_maze_file_add (MwMazeFile *file, MwMaze *maze, MwOrigins origins)
{
  g_return_if_fail (file != NULL && maze != NULL);

  g_array_append_vals (file->mazes, maze, 1);
  g_array_append_val (file->origins, origins);
  *maze = (MwMaze){ 0 };
}

const MwAlgorithm *
mw_maze_file_get_solver (const MwMazeFile *file, guint index)
{
  g_return_val_if_fail (file != NULL && index < file->mazes->len, NULL);

  if (mw_grid_has_costs (mw_maze_file_get (file, index)->grid))
    return &mw_solver_dijkstra;
  return file->solver != NULL ? file->solver : file->format->solver;
}

static gboolean
has_coloured_walls (const MwOriginal *original)
{
  for (int ink = 0; ink < original->inks.count; ink++)
    if (original->meanings[ink] == MW_MEANING_WALL && mw_colour_is_vivid (original->inks.colours[ink]))
      return TRUE;
  return FALSE;
}

static char *
name_walls (const MwOriginal *original)
{
  GString *names = g_string_new (NULL);

  for (int ink = 0; ink < original->inks.count; ink++)
    if (original->meanings[ink] == MW_MEANING_WALL)
      {
        char name[MW_MAX_COLOUR_NAME];

        mw_inks_get_name (&original->inks, ink, name);
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", _ (name));
      }
  return g_string_free (names, FALSE);
}

static char *
describe_wall (const MwMazeFile *file)
{
  if (file->wall != 0)
    return mw_text_name_character (file->wall);
  if (file->wall_name != NULL)
    return g_strdup_printf ("“%s”", file->wall_name);
  if (file->original != NULL && has_coloured_walls (file->original))
    return name_walls (file->original);
  return g_strdup (file->has_light_walls ? _ ("light pixels") : _ (file->format->wall_title));
}

static char *
describe_end (const MwMaze *maze, MwCell cell, gsize count, MwOrigin origin, gboolean in_rooms,
              gboolean is_seen)
{
  if (count == 0 || is_seen)
    return g_strdup (mw_origin_describe (origin));
  if (count > 1)
    return g_strdup_printf (ngettext ("%llu cell (%s)", "%llu cells (%s)", count), (MwCount) count,
                            mw_origin_describe (origin));

  g_autofree char *position = mw_maze_describe_cell (maze, cell, in_rooms);
  return g_strdup_printf ("%s (%s)", position, mw_origin_describe (origin));
}

static void
add_fact (GPtrArray *facts, const char *label, char *value)
{
  g_ptr_array_add (facts, g_strdup (label));
  g_ptr_array_add (facts, value);
}

static void
describe_lattice (GPtrArray *facts, const MwOriginal *original)
{
  add_fact (facts, _ ("Pitch"),
            g_strdup_printf (_ ("%.2f pixels across, %.2f down"), original->pitch[0], original->pitch[1]));
  if (original->angle != 0)
    {
      add_fact (facts, _ ("Turned by"), g_strdup_printf ("%.2f°", original->angle));
      add_fact (facts, _ ("Corners"), mw_quad_to_string (&original->corners));
    }
  add_fact (facts, C_ ("of a lattice", "Fit"),
            g_strdup_printf (_ ("the walls explain %d%% of the ink"), (int) (100 * original->fit)));
}

GStrv
mw_maze_file_describe (const MwMazeFile *file, guint index, gboolean with_ids, gboolean in_rooms)
{
  g_return_val_if_fail (index < file->mazes->len, NULL);

  const MwMaze *maze = mw_maze_file_get (file, index);
  const MwOrigins *origins = mw_maze_file_get_origins (file, index);
  GPtrArray *facts = g_ptr_array_new ();
  /* The window shows the ends of a picture on that, which says more than a position would. */
  gboolean is_seen = !with_ids && file->original != NULL;
  gsize n_goals;
  MwCell goal = *mw_maze_get_goals (maze, &n_goals);

  add_fact (facts, _ ("Format"),
            with_ids ? g_strdup_printf ("%s (%s)", file->format->id, _ (file->format->title))
                     : g_strdup (_ (file->format->title)));
  if (maze->shape != NULL)
    add_fact (facts, _ ("Shape"), g_strdup (with_ids ? maze->shape->id : _ (maze->shape->title)));
  add_fact (facts, _ ("Size"), mw_maze_describe_size (maze, in_rooms));
  if (maze->shape != NULL)
    add_fact (facts, _ ("Cells"), g_strdup_printf ("%zu", mw_maze_count_cells (maze)));
  add_fact (facts, _ ("Wall"), describe_wall (file));
  if (mw_original_suits (file->original, maze->grid) && file->original->is_lattice && !is_seen)
    describe_lattice (facts, file->original);
  if (mw_grid_has_costs (maze->grid))
    add_fact (facts, _ ("Costs"), g_strdup_printf (_ ("up to %u"), maze->grid->highest_cost));
  if (maze->shape == NULL)
    add_fact (facts, _ ("Rule"),
              g_strdup_printf ("%s (%s)",
                               with_ids ? mw_rule_get_id (maze->rule) : mw_rule_get_title (maze->rule),
                               mw_rule_describe (maze->rule)));
  add_fact (facts, _ ("Start"),
            describe_end (maze, maze->start, maze->start != MW_NO_CELL, origins->start, in_rooms, is_seen));
  add_fact (facts, _ ("Goal"), describe_end (maze, goal, n_goals, origins->goal, in_rooms, is_seen));
  g_ptr_array_add (facts, NULL);
  return (GStrv) g_ptr_array_free (facts, FALSE);
}

const char *
mw_maze_file_explain_water (const MwMazeFile *file, MwCell cell)
{
  g_return_val_if_fail (file != NULL, NULL);

  if (file->water == NULL || cell >= mw_grid_get_span (file->water) || !mw_grid_is_open (file->water, cell))
    return NULL;
  return _ ("that cell is water (W), which can be entered only from water, and so is read as wall");
}
