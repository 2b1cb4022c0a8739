/* Flood fill, as micromice do it: the walker knows where the goal is, but only the walls that it has seen.
 *
 * It takes every wall that it has not seen to be absent, and numbers each cell with its distance from the
 * goal, as if water were poured in there. Then it walks downhill. When the walls that it meets leave no way
 * down, the numbers were too hopeful, and it floods again. One step is one move. */

#include "core/mw-position.h"
#include "search/mw-hopes.h"
#include "search/mw-walker.h"

/* Each flood covers the whole maze, and there may be one for every few cells. */
#define MAX_CELLS (201 * 201)

#define DRY G_MAXUINT16

typedef struct
{
  MwHopes hopes;
  MwBuffer distances; /* a guint16 for each cell */
  MwBuffer queue;     /* of MwCell, for a flood */
} FloodFill;

enum
{
  DOWNHILL = MW_FIRST_OWN_REMARK,
  FLOOD_AGAIN,
  NEW_WALL,
  NO_NEW_WALL,
  WAY_DOWN,
  FLOODED
};

static const char *const sentences[MW_N_REMARKS] = {
  [DOWNHILL] = N_ ("Moved {direction} to {cell}, which is nearer the goal by the walls seen so far."),
  [FLOOD_AGAIN] =
      N_ ("Moved {direction} to {cell}. Its walls leave no way downhill, so the maze was flooded again."),
  [NEW_WALL] = N_ ("It sees a wall to the {side}, at {neighbour}."),
  [NO_NEW_WALL] = N_ ("It sees no wall that it did not know of."),
  [WAY_DOWN] = N_ ("Some neighbour still has a lower number."),
  [FLOODED] = N_ ("No neighbour had a lower number, so the maze has been flooded again."),
  [MW_REMARK_GOES_ON] = N_ ("Its cell has a number, so the goal may still be in reach."),
  [MW_REMARK_FAILS] = N_ ("The water does not reach its cell, so there is no path."),
};

static const MwCodeLine code[] = {
  { 0, N_ ("flood: number each cell from the goal"), MW_ON_START },
  { 0, N_ ("while its own cell has a number:"), MW_ON_STEP },
  { 1, N_ ("move to a neighbour with a lower one"), MW_ON (DOWNHILL) },
  { 1, N_ ("if it is on a goal: return its path"), MW_ON_GOAL_TEST },
  { 1, N_ ("note the walls round it"), MW_ON (NEW_WALL) | MW_ON (NO_NEW_WALL) },
  { 1, N_ ("if no neighbour is lower: flood again"),
    MW_ON (WAY_DOWN) | MW_ON (FLOODED) | MW_ON (FLOOD_AGAIN) },
  { 0, N_ ("there is no path"), MW_ON_FAILURE },
  { 0 },
};

MW_INLINE void
look_round (FloodFill *self, const MwRun *run)
{
  MwMoves walls = mw_hopes_find_new_walls (&self->hopes, &run->maze, run->current);

  if (walls == 0)
    mw_tell (run, NO_NEW_WALL);
  MW_FOR_EACH_MOVE (move, run, run->current, walls)
    {
      mw_hopes_note_wall (&self->hopes, &run->maze, move.from, move.direction);
      mw_tell (run, NEW_WALL, move.to, move.direction);
    }
}

/* A breadth-first search from all the goals. */
MW_INLINE void
flood (FloodFill *self, const MwRun *run)
{
  guint16 *distances = memset (self->distances.data, 0xff, self->distances.size);
  MwCell *queue = self->queue.data;
  gsize tail;
  const MwCell *goals = mw_maze_get_goals (&run->maze, &tail);

  for (gsize i = 0; i < tail; i++)
    distances[queue[i] = goals[i]] = 0;
  for (gsize head = 0; head < tail; head++)
    for (MwMoves moves = mw_hopes_get_moves (&self->hopes, &run->maze, queue[head]); moves != 0;)
      {
        MwCell next = mw_maze_follow (&run->maze, queue[head], mw_moves_take (&moves));

        if (distances[next] == DRY)
          distances[queue[tail++] = next] = distances[queue[head]] + 1;
      }
}

MW_INLINE MwMoves
get_downhill_moves (const FloodFill *self, const MwRun *run)
{
  const guint16 *distances = self->distances.data;
  MwMoves downhill = 0;

  MW_FOR_EACH_MOVE (move, run, run->current, mw_hopes_get_moves (&self->hopes, &run->maze, run->current))
    downhill |= (MwMoves) (distances[move.to] < distances[run->current]) << move.direction;
  return downhill;
}

MW_INLINE void
step (FloodFill *self, MwRun *run)
{
  MwMoves downhill = get_downhill_moves (self, run);

  /* Turning takes a mouse time, so it goes straight on if it can. */
  mw_walker_go (run, mw_moves_has (downhill, run->heading) ? run->heading : mw_moves_take (&downhill),
                DOWNHILL);
  mw_tell (run, DOWNHILL);
  if (mw_run_finish_if_goal (run, run->current))
    return;
  look_round (self, run);
  if (get_downhill_moves (self, run) != 0)
    {
      mw_tell (run, WAY_DOWN);
      return;
    }
  run->reason = FLOOD_AGAIN;
  flood (self, run);
  mw_tell (run, FLOODED);
  if (get_downhill_moves (self, run) == 0)
    mw_run_fail (run);
}

MW_DEFINE_ADVANCE (FloodFill)

static gboolean
start (MwRun *run)
{
  FloodFill *self = run->state.data;

  mw_state_own (&run->state, &self->hopes);
  mw_state_own (&run->state, &self->distances);
  mw_state_own (&run->state, &self->queue);
  if (!mw_hopes_init (&self->hopes, &run->maze)
      || !mw_buffer_allocate (&self->distances, run->cells.size * sizeof (guint16))
      || !mw_buffer_allocate (&self->queue, run->cells.size * sizeof (MwCell)))
    return FALSE;

  mw_walker_start (run);
  run->has_texts = TRUE;
  look_round (self, run);
  flood (self, run);
  if (get_downhill_moves (self, run) == 0)
    mw_run_fail (run);
  return TRUE;
}

static MwNote
get_note (const MwRun *run, MwCell cell)
{
  const FloodFill *self = run->state.data;
  MwMoves hoped = self->hopes.data != NULL ? mw_hopes_get_sides (&self->hopes, cell) : 0;
  MwNote note = { .is_known = hoped == 0, .hoped_sides = hoped };
  guint distance = note.is_known ? DRY : ((const guint16 *) self->distances.data)[cell];

  if (distance != DRY && mw_measure_counts_cell (&run->maze, cell))
    g_snprintf (note.text, sizeof note.text, "%u", (guint) mw_measure_whole_moves (&run->maze, distance));
  return note;
}

const MwAlgorithm mw_solver_flood_fill = {
  .id = "flood-fill",
  .title = N_ ("Flood fill"),
  .idea = N_ ("Walks downhill on distances to the goal, which it works out from the walls that it has seen."),
  .promise = N_ ("Finds a path whenever there is one, though not always the shortest."),
  .traits = MW_TRAIT_COMPLETE | MW_TRAIT_WALKS,
  .structure = MW_STRUCTURE_PATH,
  .marks = MW_MARKS (MW_MARK_DEAD_END, MW_MARK_DEAD_END),
  .max_cells = MAX_CELLS,
  .code = code,
  .sentences = sentences,
  .state_size = sizeof (FloodFill),
  .start = start,
  .advance = advance,
  .get_note = get_note,
};
