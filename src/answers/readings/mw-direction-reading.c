#include "answers/readings/mw-direction-reading.h"

#include "core/mw-exits.h"

/* A longer run is cut short once it has gone wrong: that is enough to see what kind of mistake it was. */
#define LONGEST_WRONG_RUN 16

/* @turns are the right angles between the usual first heading and that of these readings. */
static void
add_for_directions (GArray *readings, MwKey *key, guint64 line, MwAnswerKind kind, gboolean is_reversed,
                    int turns)
{
  const MwMaze *maze = &key->maze;
  MwDirection way_out = mw_maze_find_way_out (maze, maze->start);
  MwDirection inward = way_out != MW_N_DIRECTIONS ? mw_direction_opposite (way_out) : MW_NORTH;

  /* Among rooms, a move goes from room to room, perhaps from behind the entrance; or from cell to cell. */
  for (int way = 0; way < (maze->has_rooms ? 3 : 1); way++)
    for (int ignores = 0; ignores < 2; ignores++)
      {
        MwRouteReading reading = mw_route_reading_new (key, kind, line);

        reading.walk.stride = maze->has_rooms && way < 2 ? 2 : 1;
        reading.walk.is_reversed = is_reversed;
        reading.walk.cell = reading.walk.is_reversed ? *mw_maze_get_goals (maze, &(gsize){ 0 }) : maze->start;
        reading.first_facing = key->options->facing != MW_N_DIRECTIONS
                                   ? key->options->facing
                                   : mw_direction_turn (inward, 2 * turns);
        reading.facing = reading.first_facing;
        reading.ignores_loose_counts = !ignores;
        reading.rarity = (way == 2) + 2 * (is_reversed || turns > 0);
        if (way == 1 && (way_out == MW_N_DIRECTIONS || reading.walk.is_reversed))
          continue;
        if (way == 1)
          mw_walk_extend (&reading.walk, inward);
        g_array_append_val (readings, reading);
      }
}

void
mw_direction_readings_add (GArray *readings, MwKey *key, guint64 line)
{
  const MwAnswerOptions *options = key->options;
  int n_headings = options->facing == MW_N_DIRECTIONS ? 4 : 1;

  if (options->kind != MW_KIND_TURNS)
    add_for_directions (readings, key, line, MW_KIND_COMPASS, FALSE, 0);
  if (options->kind != MW_KIND_TURNS && mw_maze_count_goals (&key->maze) == 1)
    add_for_directions (readings, key, line, MW_KIND_COMPASS, TRUE, 0);
  for (int turns = 0; options->kind != MW_KIND_COMPASS && turns < n_headings; turns++)
    add_for_directions (readings, key, line, MW_KIND_TURNS, FALSE, turns);
}

gboolean
mw_direction_reading_follow (MwRouteReading *reading, const MwDirectionEvent *move)
{
  MwWalk *walk = &reading->walk;
  const MwGrid *grid = walk->key->maze.grid;
  gint32 count = move->is_count_loose && reading->ignores_loose_counts ? 1 : move->count;
  MwDirection direction = move->direction;

  if (walk->finding.kind == MW_KIND_TURNS && move->can_be_turn)
    {
      reading->facing = mw_direction_turn (reading->facing, (direction == MW_EAST ? 2 : -2) * (count % 4));
      return TRUE;
    }
  if (walk->finding.kind == MW_KIND_TURNS && direction != MW_N_DIRECTIONS)
    {
      reading->facing = direction;
      return move->is_turn || walk->key->options->kind == MW_KIND_TURNS;
    }
  if (walk->finding.kind == MW_KIND_COMPASS && (direction == MW_N_DIRECTIONS || move->is_turn))
    return move->is_turn || walk->key->options->kind == MW_KIND_COMPASS;

  direction = direction == MW_N_DIRECTIONS ? reading->facing : direction;
  /* No count can matter beyond the edge of the maze. */
  count = MIN (count, MAX (grid->rows, grid->columns));
  for (int i = 0; i < count && (i < LONGEST_WRONG_RUN || mw_walk_begin (walk)); i++)
    if (move->is_pair && walk->key->maze.rule == MW_RULE_4)
      {
        mw_walk_move (walk, mw_direction_of (mw_direction_rows (direction), 0));
        mw_walk_move (walk, mw_direction_of (0, mw_direction_columns (direction)));
      }
    else
      mw_walk_move (walk, direction);
  return TRUE;
}
