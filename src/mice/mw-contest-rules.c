#include "mice/mw-contest-rules.h"

#include <glib/gi18n.h>

#include "core/mw-position.h"
#include "mice/mw-course.h"
#include "solvers/mw-solvers.h"

typedef struct
{
  const MwGrid *grid;  /* as the file has it */
  const MwRun *spread; /* has marked all that can be reached from the start */
} Survey;

static gboolean
is_open (const Survey *survey, MwPosition at)
{
  return mw_grid_is_open_at (survey->grid, at.row, at.column);
}

static gboolean
is_gap_in_edge (const Survey *survey, MwPosition at)
{
  return mw_grid_is_on_edge (survey->grid, at) && is_open (survey, at);
}

static gboolean
is_shut_off (const Survey *survey, MwPosition at)
{
  return mw_position_is_room (at)
         && mw_run_get_mark (survey->spread, mw_grid_cell (survey->grid, at.row, at.column)) == MW_MARK_NONE;
}

static gboolean
is_inner_doorway (const Survey *survey, MwPosition at)
{
  return (at.row + at.column) % 2 == 1 && !mw_grid_is_on_edge (survey->grid, at);
}

static gboolean
is_way_from_start (const Survey *survey, MwPosition at)
{
  return is_inner_doorway (survey, at) && is_open (survey, at)
         && ABS (at.row - (survey->grid->rows - 2)) + ABS (at.column - 1) == 1;
}

/* A doorway with the centre on just one side. */
static gboolean
is_entrance (const Survey *survey, MwPosition at)
{
  MwDirection across = at.row % 2 == 0 ? MW_NORTH : MW_EAST;

  return is_inner_doorway (survey, at) && is_open (survey, at)
         && mw_grid_is_centre (survey->grid, mw_position_move (at, across, 1))
                != mw_grid_is_centre (survey->grid, mw_position_move (at, across, -1));
}

static gboolean
is_wall_in_centre (const Survey *survey, MwPosition at)
{
  return is_inner_doorway (survey, at) && !is_open (survey, at) && mw_grid_is_centre (survey->grid, at);
}

static gboolean
is_bare_post (const Survey *survey, MwPosition at)
{
  const MwGrid *grid = survey->grid;

  return at.row % 2 == 0 && at.column % 2 == 0 && !mw_grid_is_on_edge (grid, at)
         && !mw_grid_is_centre (grid, at)
         && (mw_grid_get_neighbours (grid, mw_grid_cell (grid, at.row, at.column)) & MW_MOVES_STRAIGHT)
                == MW_MOVES_STRAIGHT;
}

/* Each of these rules says how many places of some kind there must be. */
static const struct
{
  const char *id;
  gboolean (*is_counted) (const Survey *survey, MwPosition at);
  MwCount wanted;
  const char *message;
} rules[] = {
  { "enclosed", is_gap_in_edge, 0, N_ ("the outer wall must be closed (gaps: %llu)") },
  { "accessible", is_shut_off, 0, N_ ("every room must be within reach (shut off: %llu)") },
  { "start-walls", is_way_from_start, 1, N_ ("the start must have three walls and one way out, not %llu") },
  { "one-entrance", is_entrance, 1, N_ ("the centre must have one entrance, not %llu") },
  { "hollow-centre", is_wall_in_centre, 0, N_ ("the centre must be hollow (walls in it: %llu)") },
  { "posts", is_bare_post, 0, N_ ("every post but the centre's must have a wall (bare: %llu)") },
};

static void
apply_rule (GArray *broken, const Survey *survey, gsize index)
{
  MwPosition first = { 0 };
  MwCount count = 0;

  for (MwPosition at = { 0 }; at.row < survey->grid->rows; at.row++)
    for (at.column = 0; at.column < survey->grid->columns; at.column++)
      if (rules[index].is_counted (survey, at) && count++ == 0)
        first = at;
  if (count == rules[index].wanted)
    return;

  GString *message = g_string_new (NULL);
  g_autofree char *place = mw_position_describe_for_mouse (survey->grid, first);
  g_string_printf (message, _ (rules[index].message), count);
  if (rules[index].wanted == 0)
    g_string_append_printf (message, _ ("; the first is %s"), place);
  g_array_append_vals (broken, &(MwBrokenRule){ rules[index].id, g_string_free (message, FALSE) }, 1);
}

static void
clear_broken_rule (gpointer rule)
{
  g_free (((MwBrokenRule *) rule)->message);
}

GArray *
mw_contest_check (const MwMaze *maze, const MwProgress *progress, GError **error)
{
  g_return_val_if_fail (maze != NULL, NULL);

  g_auto (MwMaze) course = { 0 };
  g_autoptr (MwRun) follower =
      mw_course_init (&course, maze, TRUE, error)
          ? mw_run_solve (&course, &MW_RUN_OPTIONS (&mw_solver_right_hand), progress, error)
          : NULL;

  if (follower == NULL)
    return NULL;
  mw_maze_set_no_exit (&course);

  g_autoptr (MwRun) spread = mw_run_solve (&course, &MW_RUN_OPTIONS (&mw_solver_bfs), progress, error);
  if (spread == NULL)
    return NULL;

  GArray *broken = g_array_new (FALSE, FALSE, sizeof (MwBrokenRule));
  g_array_set_clear_func (broken, clear_broken_rule);
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    apply_rule (broken, &(Survey){ maze->grid, spread }, i);
  if (follower->tally.result == MW_RESULT_FOUND)
    g_array_append_vals (
        broken,
        &(MwBrokenRule){ "wall-follower",
                         g_strdup (_ ("a wall follower must not find the centre, and one does")) },
        1);
  return broken;
}
